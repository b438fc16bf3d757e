#include "bench/selfplay/runner.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/records/writer.hpp"

namespace gambeta::selfplay {
namespace {

constexpr Milliseconds tick{200};

class Runner {
 public:
  Runner(const Plan& plan, Standings& standings, search::Control& control, const RunObserver& observer)
      : plan_(plan), standings_(standings), control_(control), observer_(observer) {}

  void run(std::size_t workers) {
    std::vector<std::thread> threads;
    guarded([&] {
      while (threads.size() < workers) threads.emplace_back([this] { work(); });
      std::unique_lock lock(mutex_);
      while (!worker_left_.wait_for(lock, tick, [&] { return workers_done_ == workers; })) observer_.on_tick();
    });
    for (std::thread& thread : threads) thread.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void guarded(const std::function<void()>& job) {
    try {
      job();
    } catch (const Stopped&) {
      return;
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      control_.stop = true;
    }
  }

  void work() {
    guarded([&] {
      Arbiter arbiter(plan_, control_);
      while (const std::optional<std::int64_t> index = take_game()) hand_in(arbiter.play(*index));
    });
    const std::lock_guard lock(mutex_);
    ++workers_done_;
    worker_left_.notify_one();
  }

  std::optional<std::int64_t> take_game() {
    const std::lock_guard lock(mutex_);
    while (!control_.stop && plan_.shard.game_at(next_place_) < plan_.games) {
      const std::int64_t index = plan_.shard.game_at(next_place_++);
      if (!standings_.has(index)) return index;
    }
    return std::nullopt;
  }

  void hand_in(const PlayedGame& game) {
    const std::string pgn = records::write_pgn(game.record);
    const std::lock_guard lock(mutex_);
    if (standings_.is_decided()) return;
    observer_.on_game(game, pgn);
    standings_.add(game.outcome);
    if (standings_.is_decided()) control_.stop = true;
  }

  const Plan& plan_;
  Standings& standings_;
  search::Control& control_;
  const RunObserver& observer_;

  std::mutex mutex_;
  std::condition_variable worker_left_;
  std::int64_t next_place_ = 0;
  std::size_t workers_done_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

std::int64_t games_to_play(const Plan& plan, const Standings& standings) {
  if (standings.is_decided()) return 0;
  std::int64_t games = 0;
  for (std::int64_t place = 0; plan.shard.game_at(place) < plan.games; ++place) {
    if (!standings.has(plan.shard.game_at(place))) ++games;
  }
  return games;
}

void run_match(const Plan& plan, int concurrency, Standings& standings, search::Control& control,
               const RunObserver& observer) {
  const std::int64_t workers = std::min<std::int64_t>(concurrency, games_to_play(plan, standings));
  Runner(plan, standings, control, observer).run(static_cast<std::size_t>(workers));
}

}  // namespace gambeta::selfplay
