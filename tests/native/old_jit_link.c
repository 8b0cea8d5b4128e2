// nvJitLink 12.0 to 12.2, which export their functions only under names with a version.
int __nvJitLinkCreate_12_0(void) { return 0; }
