#include "engine/core/perft.hpp"

#include <fmt/format.h>

namespace gambeta {

std::optional<std::uint64_t> divided_perft(const AnyGame& game, int depth, const std::function<bool()>& stopped,
                                           const std::function<void(std::string_view)>& print) {
  if (depth == 0) return 1;
  const std::unique_ptr<AnyGame> walker = game.clone();
  bool cut_short = false;
  const std::function<bool()> watch = [&] { return cut_short = cut_short || stopped(); };
  std::uint64_t total = 0;
  for (const Move move : game.legal_moves()) {
    walker->play(move);
    const std::uint64_t count = walker->perft(depth - 1, watch);
    walker->undo();
    if (cut_short) return std::nullopt;
    print(fmt::format("{}: {}\n", game.uci(move), count));
    total += count;
  }
  return total;
}

}  // namespace gambeta
