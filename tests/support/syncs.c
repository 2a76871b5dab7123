// Preloaded into the host. Makes the file that SYNCS_FILE names one byte longer for each sync,
// without a write that the kernel would count.
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int counted(long call, int file) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static off_t syncs;
  pthread_mutex_lock(&lock);
  if (truncate(getenv("SYNCS_FILE"), ++syncs) != 0) abort();
  pthread_mutex_unlock(&lock);
  return syscall(call, file);
}

int fsync(int file) { return counted(SYS_fsync, file); }
int fdatasync(int file) { return counted(SYS_fdatasync, file); }
