// An NVTX that prints what a profiler would record.
#include <stdio.h>

void nvtxMarkA(const char *message) {
    printf("mark %s\n", message);
    fflush(stdout);
}

unsigned long long nvtxRangeStartA(const char *message) {
    static unsigned long long id = 1ULL << 40;
    printf("start %llx %s\n", ++id, message);
    fflush(stdout);
    return id;
}

void nvtxRangeEnd(unsigned long long id) {
    printf("end %llx\n", id);
    fflush(stdout);
}
