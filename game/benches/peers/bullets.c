/* The standard bullet workload (docs/performance.md) as a bare C loop: the LÖVE peer's grid, no engine, no hit reports.
   Usage: cc -O3 -march=native bullets.c -o bullets -lm && ./bullets [BULLETS] */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WIDTH 12.8f
#define HEIGHT 7.2f
#define TICK (1.0f / 60)
#define RADIUS 0.05f
#define SPEED 5.0f
enum { TARGETS = 500, CELLS_PER_UNIT = 20, COLUMNS = 256, ROWS = 144, WARM_UP = 60, TICKS = 120 };

static struct { float x, y; } targets[TARGETS];
static struct { uint16_t target, next; } links[65536];
static uint16_t first[COLUMNS * ROWS];

static float chance(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (state >> 40) * 0x1p-24f;
}

static int clamp(int value, int most) { return value < 0 ? 0 : value > most ? most : value; }
static int column(float x) { return clamp((int)(x * CELLS_PER_UNIT), COLUMNS - 1); }
static int row(float y) { return clamp((int)(y * CELLS_PER_UNIT), ROWS - 1); }

/* Each target is listed in every cell that the midpoint of a hitting step can lie in. */
static void move_targets(void) {
    const float reach = RADIUS + SPEED * TICK / 2;
    int used = 0;
    memset(first, 0, sizeof first);
    for (int i = 0; i < TARGETS; i++) {
        targets[i].x -= 0.5f * TICK;
        if (targets[i].x < 0) targets[i].x += WIDTH;
        for (int y = row(targets[i].y - reach); y <= row(targets[i].y + reach); y++)
            for (int x = column(targets[i].x - reach); x <= column(targets[i].x + reach); x++) {
                links[++used].target = i;
                links[used].next = first[y * COLUMNS + x];
                first[y * COLUMNS + x] = used;
            }
    }
}

static int hits_target(float x, float y, float dx, float dy) {
    for (int link = first[row(y + dy / 2) * COLUMNS + column(x + dx / 2)]; link; link = links[link].next) {
        float fx = targets[links[link].target].x - x, fy = targets[links[link].target].y - y;
        float along = (fx * dx + fy * dy) / (dx * dx + dy * dy);
        along = along < 0 ? 0 : along > 1 ? 1 : along;
        fx -= along * dx, fy -= along * dy;
        if (fx * fx + fy * fy < RADIUS * RADIUS) return 1;
    }
    return 0;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static int ascending(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

int main(int argc, char **argv) {
    int count = argc > 1 ? atoi(argv[1]) : 100000;
    struct { float x, y, vx, vy; } *bullets = calloc(count, sizeof *bullets);
    double times[WARM_UP + TICKS];
    long hits = 0;
    for (int i = 0; i < count; i++) {
        float angle = chance() * 6.2831853f;
        bullets[i].x = chance() * WIDTH, bullets[i].y = chance() * HEIGHT;
        bullets[i].vx = cosf(angle) * SPEED, bullets[i].vy = sinf(angle) * SPEED;
    }
    for (int i = 0; i < TARGETS; i++) targets[i].x = chance() * WIDTH, targets[i].y = chance() * HEIGHT;
    for (int tick = 0; tick < WARM_UP + TICKS; tick++) {
        double start = now();
        move_targets();
        for (int i = 0; i < count; i++) {
            float dx = bullets[i].vx * TICK, dy = bullets[i].vy * TICK;
            int hit = hits_target(bullets[i].x, bullets[i].y, dx, dy);
            float x = bullets[i].x + dx, y = bullets[i].y + dy;
            if (hit || x < 0 || x > WIDTH || y < 0 || y > HEIGHT) x = chance() * WIDTH, y = chance() * HEIGHT;
            bullets[i].x = x, bullets[i].y = y, hits += hit;
        }
        times[tick] = now() - start;
    }
    qsort(times + WARM_UP, TICKS, sizeof *times, ascending);
    printf("{\"bullets\": %d, \"ns_per_bullet\": %.1f, \"hits_per_tick\": %ld}\n", count,
           times[WARM_UP + TICKS / 2] / count, hits / (WARM_UP + TICKS));
}
