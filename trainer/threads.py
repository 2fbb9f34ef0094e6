"""Keeping numpy to one thread: on small matrices, more only slow the app and the workers."""

BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS")
"""The variables to set to 1 before numpy loads."""
