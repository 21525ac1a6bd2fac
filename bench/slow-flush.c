// Loaded with LD_PRELOAD, this makes every flush to disk take 10 ms longer, as on a cheap volume.
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int file) {
  usleep(10000);
  return syscall(SYS_fsync, file);
}

int fdatasync(int file) { return fsync(file); }
