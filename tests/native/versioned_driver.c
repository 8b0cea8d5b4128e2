// A driver that has nothing but the version in the variable DRIVER_VERSION, and says when it is loaded.
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void announce(void) {
    puts("the driver is loaded");
    fflush(stdout);
}

int cuInit(unsigned flags) { return flags != 0; }

int cuDriverGetVersion(int *version) {
    const char *text = getenv("DRIVER_VERSION");
    *version = text ? atoi(text) : 0;
    return 0;
}
