module app {
    requires jcuda;
    requires jcuda.libraries;
}
