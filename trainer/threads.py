"""The solver's matrices are small: more than one thread only fights the app and other workers."""

BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS")
"""The variables to set to 1 before numpy loads."""
