// Stands in for Android's libc.so on top of glibc. It holds only what differs between the two in
// name, layout or constants; every other import goes straight to glibc.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// glibc's own version of a function that this file replaces.
#define GLIBC(name) ((__typeof__(name) *)dlsym(dlopen("libc.so.6", RTLD_NOW), #name))

enum { BIONIC_PAGESIZE = 39, BIONIC_PAGE_SIZE = 40, BIONIC_NPROCESSORS_ONLN = 97 };

// The standard streams of Android 5, which an NDK's unwinder may import for its last words before an abort.
char __sF[3][152];

int *__errno(void) { return &errno; }

int __system_property_get(const char *name, char *value) {
  (void)name;
  value[0] = '\0';
  return 0;
}

// glibc gives this name to a variant that returns a string.
int __xpg_strerror_r(int error, char *text, size_t size);
int strerror_r(int error, char *text, size_t size) { return __xpg_strerror_r(error, text, size); }

long sysconf(int name) {
  switch (name) {
  case BIONIC_PAGESIZE:
  case BIONIC_PAGE_SIZE:
    return GLIBC(sysconf)(_SC_PAGESIZE);
  case BIONIC_NPROCESSORS_ONLN:
    return GLIBC(sysconf)(_SC_NPROCESSORS_ONLN);
  default:
    fprintf(stderr, "%s does not know sysconf(%d)\n", __FILE__, name);
    abort();
  }
}

// Callers leave 56 bytes for thread attributes and glibc would write 64, so they hold only this.
typedef struct {
  size_t stack_size;
} Attributes;

int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) {
  ((Attributes *)attributes)->stack_size = size;
  return 0;
}

int pthread_attr_init(pthread_attr_t *attributes) {
  ((Attributes *)attributes)->stack_size = 1 << 20;
  return 0;
}

int pthread_attr_destroy(pthread_attr_t *attributes) {
  (void)attributes;
  return 0;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *data) {
  pthread_attr_t whole;
  GLIBC(pthread_attr_init)(&whole);
  GLIBC(pthread_attr_setstacksize)(&whole, ((const Attributes *)attributes)->stack_size);
  int error = GLIBC(pthread_create)(thread, &whole, run, data);
  GLIBC(pthread_attr_destroy)(&whole);
  return error;
}
