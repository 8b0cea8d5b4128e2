module app {
    requires jcuda;
}
