/* Threads that work beside a program's loop. */
#ifndef BOOM_BASE_THREAD_H
#define BOOM_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that blocks all signals, so that the loop gets them. On failure errno is set. */
bool thread_start(pthread_t *id, void *(*run)(void *argument), void *argument);

#endif
