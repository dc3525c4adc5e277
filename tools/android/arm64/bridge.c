// Loads the arm64 library that it is given, and calls its UniFFI functions as standard input asks.
// It knows none of the app's types. Arm64Process.kt is the other end.
//
//   request   name (bytes), kind of result, number of arguments, then each one's kind and value
//   reply     UniFFI's status code, then the result or the error's text (bytes)
//
// A number is 64 bits, little-endian. Bytes come after their count.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <err.h>
#include <semaphore.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// A call whose result is WAKE_UP polls a future. It gets a continuation, and ends when that is called.
enum Kind { NUMBER, BUFFER, WAKE_UP };

typedef struct {
  uint64_t capacity, length;
  void *data;
} RustBuffer;

typedef struct {
  int8_t code;
  RustBuffer error;
} CallStatus;

// On arm64 an integer and a RustBuffer's address each take one of eight registers, and a function
// ignores those that it has no use for. So two signatures serve for all.
enum { REGISTERS = 8 };
#define PARAMETERS uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t
#define CALL(Result, function, r) ((Result(*)(PARAMETERS))function)(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7])

static void *library;
static RustBuffer (*allocate)(uint64_t, CallStatus *);
static void (*release)(RustBuffer, CallStatus *);
static sem_t woken;

static void *symbol(const char *name) {
  void *found = dlsym(library, name);
  if (!found) errx(1, "%s", dlerror());
  return found;
}

static void read_exactly(void *into, size_t size) {
  if (fread(into, 1, size, stdin) != size) errx(1, "the input has ended");
}

static uint64_t read_number(void) {
  uint64_t number;
  read_exactly(&number, sizeof number);
  return number;
}

static void *read_function(void) {
  char name[256] = {0};
  uint64_t length = read_number();
  if (length >= sizeof name) errx(1, "a name is too long");
  read_exactly(name, length);
  return symbol(name);
}

static RustBuffer read_buffer(void) {
  RustBuffer buffer = allocate(read_number(), &(CallStatus){0});
  read_exactly(buffer.data, buffer.length);
  return buffer;
}

static void reply(uint64_t code, const void *bytes, uint64_t length) {
  fwrite(&code, sizeof code, 1, stdout);
  fwrite(&length, sizeof length, 1, stdout);
  fwrite(bytes, 1, length, stdout);
  fflush(stdout);
}

static void reply_and_release(uint64_t code, RustBuffer buffer) {
  reply(code, buffer.data, buffer.length);
  release(buffer, &(CallStatus){0});
}

static void wake_up(uint64_t *result, int8_t poll_code) {
  *result = (uint64_t)poll_code;
  sem_post(&woken);
}

static void serve_request(void) {
  void *function = read_function();
  uint64_t result_kind = read_number(), count = read_number();
  if (count + 2 > REGISTERS) errx(1, "a call has too many arguments");
  uint64_t registers[REGISTERS] = {0}, number = 0;
  RustBuffer arguments[REGISTERS], buffer = {0};
  for (uint64_t i = 0; i < count; i++) {
    if (read_number() == BUFFER) {
      arguments[i] = read_buffer();
      registers[i] = (uintptr_t)&arguments[i];
    } else {
      registers[i] = read_number();
    }
  }

  CallStatus status = {0};
  registers[count] = (uintptr_t)&status;
  if (result_kind == WAKE_UP) {
    registers[count] = (uintptr_t)wake_up;
    registers[count + 1] = (uintptr_t)&number;
    CALL(void, function, registers);
    sem_wait(&woken);
  } else if (result_kind == BUFFER) {
    buffer = CALL(RustBuffer, function, registers);
  } else {
    number = CALL(uint64_t, function, registers);
  }

  if (status.code != 0) {
    reply_and_release((uint64_t)status.code, status.error);
  } else if (result_kind == BUFFER) {
    reply_and_release(0, buffer);
  } else {
    reply(0, &number, sizeof number);
  }
}

int main(int count, char **arguments) {
  if (count != 2) errx(2, "usage: bridge LIBRARY");
  // Android binds every import as it loads. The second flag puts libc.so before this program's glibc.
  library = dlopen(arguments[1], RTLD_NOW | RTLD_DEEPBIND);
  if (!library) errx(1, "%s", dlerror());
  allocate = symbol("ffi_reversi_app_rustbuffer_alloc");
  release = symbol("ffi_reversi_app_rustbuffer_free");
  sem_init(&woken, 0, 0);
  for (;;) serve_request();
}
