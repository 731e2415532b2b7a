// Runs one BulletML file on Debian's libbulletml as `stormbow pattern` would, and prints a JSON object.
// Usage: c++ -O3 bulletml.cpp -o bulletml -lbulletml && ./bulletml FILE [TICKS [RANK [RAND [TARGET_X TARGET_Y]]]]
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <memory>

static double rank = 0.5, chance = 0.5, target_x = 0, target_y = 200;
static int tick = 0;

struct Bullet {
    double x = 0, y = 0, degrees = 0, speed = 0, drift_x = 0, drift_y = 0;
    bool gone = false;
    std::unique_ptr<BulletMLRunner> runner;
};
static std::deque<Bullet> bullets;  // The first is the emitter.

struct Runner : BulletMLRunner {
    Bullet &own;
    template <class Source> Runner(Source *source, Bullet &own) : BulletMLRunner(source), own(own) {}

    Bullet &fire(double degrees, double speed) {
        bullets.push_back({own.x, own.y, degrees, speed});
        return bullets.back();
    }
    void createSimpleBullet(double degrees, double speed) override { fire(degrees, speed); }
    void createBullet(BulletMLState *state, double degrees, double speed) override {
        Bullet &child = fire(degrees, speed);
        child.runner = std::make_unique<Runner>(state, child);
    }
    double getAimDirection() override { return atan2(target_x - own.x, own.y - target_y) * 180 / M_PI; }
    double getBulletDirection() override { return own.degrees; }
    double getBulletSpeed() override { return own.speed; }
    double getBulletSpeedX() override { return own.drift_x; }
    double getBulletSpeedY() override { return own.drift_y; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return rank; }
    double getRand() override { return chance; }
    int getTurn() override { return tick; }
    void doVanish() override { own.gone = true; }
    void doChangeDirection(double degrees) override { own.degrees = degrees; }
    void doChangeSpeed(double speed) override { own.speed = speed; }
    void doAccelX(double speed) override { own.drift_x = speed; }
    void doAccelY(double speed) override { own.drift_y = speed; }
};

int main(int argc, char **argv) {
    int ticks = argc > 2 ? atoi(argv[2]) : 300;
    if (argc > 3) rank = atof(argv[3]);
    if (argc > 4) chance = atof(argv[4]);
    if (argc > 6) target_x = atof(argv[5]), target_y = atof(argv[6]);
    BulletMLParserTinyXML pattern(argv[1]);
    pattern.build();
    bullets.emplace_back();
    bullets[0].runner = std::make_unique<Runner>(static_cast<BulletMLParser *>(&pattern), bullets[0]);

    long steps = 0;
    auto start = std::chrono::steady_clock::now();
    for (; tick < ticks; tick++)
        for (size_t i = 0, count = bullets.size(); i < count; i++) {
            Bullet &bullet = bullets[i];
            if (bullet.gone) continue;
            if (bullet.runner) bullet.runner->run();
            bullet.x += sin(bullet.degrees * M_PI / 180) * bullet.speed + bullet.drift_x;
            bullet.y += -cos(bullet.degrees * M_PI / 180) * bullet.speed + bullet.drift_y;
            steps++;
        }
    std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - start;

    double alive = 0, x = 0, y = 0, squares = 0;
    for (size_t i = 1; i < bullets.size(); i++)
        if (const Bullet &bullet = bullets[i]; !bullet.gone)
            alive++, x += bullet.x, y += bullet.y, squares += bullet.x * bullet.x + bullet.y * bullet.y;
    double share = alive ? 1 / alive : 0;
    printf("{\"fired\": %zu, \"alive\": %.0f, \"mean_x\": %.2f, \"mean_y\": %.2f, \"rms\": %.2f, \"ns_per_bullet\": %.1f}\n",
           bullets.size() - 1, alive, x * share, y * share, sqrt(squares * share), spent.count() / steps);
    fflush(stdout);
    _Exit(0);
}
