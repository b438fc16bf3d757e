#include <fmt/format.h>

#include <algorithm>

#include "bench/players/digest.hpp"
#include "bench/players/player.hpp"
#include "bench/players/uci_player.hpp"
#include "search/searcher.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::selfplay {
namespace {

class RandomMover : public Player {
 public:
  std::string name() const override { return "Random mover"; }
  std::string build() const override { return "random"; }
  void new_game(std::uint64_t seed) override { random_ = Random(seed); }

  Choice choose(const AnyGame& game, const search::Limits& /*limits*/, Clock::time_point /*deadline*/) override {
    const std::vector<Move> moves = game.legal_moves();
    return {moves[random_.below(moves.size())]};
  }

 private:
  Random random_{0};
};

/// This engine, on the calling thread.
class OwnEngine : public Player {
 public:
  OwnEngine(const Side& side, const Venue& venue) : venue_(venue) {
    for (const auto& [name, value] : side.options) options_.set(name, value);
    settings_ = options_.search_settings();
    given_seed_ = settings_.seed;
    try {
      searcher_.set_hash(static_cast<int>(options_.number(option::hash)));
    } catch (const std::bad_alloc&) {
      throw InputError(Message("option.no_memory", options_.text(option::hash)));
    }
  }

  std::string name() const override { return fmt::format("Gambeta {}", version()); }

  /// What a short search finds, so that one source gives one mark on every machine and with every compiler.
  std::string build() const override {
    constexpr std::uint64_t nodes = 4000;
    constexpr std::size_t most_positions = 3;
    const Variant& variant = venue_.start.variant();
    search::Searcher searcher;
    searcher.set_hash(1);
    Digest digest;
    const search::Listener note = [&](const search::Report& report) {
      digest.add(fmt::format("{} {} ", report.nodes, report.lines.front().score));
    };
    for (std::size_t index = 0; index < std::min(most_positions, variant.bench_fens.size()); ++index) {
      note(searcher.run(*gambeta::new_game(variant, variant.bench_fens[index]), {.nodes = nodes}, {}, {}, note));
    }
    return digest.text();
  }

  void new_game(std::uint64_t seed) override {
    searcher_.clear();
    searcher_.prepare(venue_.start, settings_);
    settings_.seed = seed ^ given_seed_;
  }

  Choice choose(const AnyGame& game, const search::Limits& limits, Clock::time_point /*deadline*/) override {
    Choice choice;
    const search::Listener note = [&](const search::Report& news) {
      const auto& best = news.lines.front();
      if (best.bound == search::Bound::exact) choice = {.score = best.score, .depth = best.depth};
    };
    search::Limits own_limits = limits;
    own_limits.in_game = true;
    std::vector<Message> unusable;
    const auto from_book = options_.book_move(game, own_limits, settings_.seed, unusable);
    if (!unusable.empty()) throw InputError(unusable.front());
    const search::Report report =
        from_book ? *from_book : searcher_.run(game, own_limits, settings_, venue_.control, note);
    note(report);
    const std::vector<Move> legal = game.legal_moves();
    if (std::ranges::find(legal, report.best_move()) == legal.end()) {
      throw Forfeit(Forfeit::Cause::illegal_move, Message("selfplay.illegal"));
    }
    return {report.best_move(), choice.score, choice.depth};
  }

 private:
  Venue venue_;
  Options options_;
  search::Searcher searcher_;
  search::Settings settings_;
  std::uint64_t given_seed_ = 0;
};

}  // namespace

std::unique_ptr<Player> make_player(const Side& side, const Venue& venue) {
  switch (side.kind) {
    case Side::Kind::random: return std::make_unique<RandomMover>();
    case Side::Kind::uci: return std::make_unique<UciPlayer>(side, venue);
    case Side::Kind::own: break;
  }
  return std::make_unique<OwnEngine>(side, venue);
}

}  // namespace gambeta::selfplay
