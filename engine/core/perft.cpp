#include "engine/core/perft.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>

namespace gambeta {

std::optional<std::uint64_t> divided_perft(const AnyGame& game, int depth, int threads,
                                           const std::function<bool()>& stopped,
                                           const std::function<void(std::string_view)>& print) {
  if (depth == 0) return 1;
  const std::vector<Move> moves = game.legal_moves();
  std::vector<std::promise<std::uint64_t>> counts(moves.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> over = false;
  const auto count_next = [&](AnyGame& walker, const std::function<bool()>& watch) {
    const std::size_t index = next++;
    if (index >= moves.size()) return false;
    walker.play(moves[index]);
    counts[index].set_value(walker.perft(depth - 1, watch));
    walker.undo();
    return true;
  };
  std::vector<std::future<void>> helpers;
  // However this ends, the helpers are told before they are waited for.
  const std::shared_ptr<void> dismissal(nullptr, [&over](void*) { over = true; });
  for (int helper = 1; helper < threads; ++helper) {
    helpers.push_back(std::async(std::launch::async, [&, walker = game.clone()] {
      while (!over && count_next(*walker, [&over] { return over.load(); })) continue;
    }));
  }

  const std::unique_ptr<AnyGame> walker = game.clone();
  const std::function<bool()> watch = [&] {
    if (!over && stopped()) over = true;
    return over.load();
  };
  std::uint64_t total = 0;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    std::future<std::uint64_t> count = counts[index].get_future();
    for (std::chrono::milliseconds wait(0); !over && count.wait_for(wait) != std::future_status::ready;) {
      if (count_next(*walker, watch)) continue;
      wait = std::chrono::milliseconds(1);
      watch();
    }
    if (over) return std::nullopt;
    const std::uint64_t leaves = count.get();
    print(fmt::format("{}: {}\n", game.uci(moves[index]), leaves));
    total += leaves;
  }
  return total;
}

}  // namespace gambeta
