// As large as the largest of cuRAND's tables.
curandDirectionVectors64_t TABLE[20000];
