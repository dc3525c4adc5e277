// The system headers that count a process's heap and threads. Foundation does not bring them all.
#ifdef __APPLE__
#include <libproc.h>
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif
