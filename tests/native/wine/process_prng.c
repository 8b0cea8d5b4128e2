/* Wine 8 lacks bcryptprimitives.dll, which Windows 10 has and Rust's standard library imports. This stands in. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
