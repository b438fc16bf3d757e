#include "bench/training/positions.hpp"

#include <cerrno>
#include <system_error>

#include "bench/training/games.hpp"
#include "bench/training/targets.hpp"
#include "variants/board/bytes.hpp"
#include "variants/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::training {
namespace {

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category(), "tmpfile"); }

/// `targets` has one for each move.
template <Game G>
void add_positions(const G& start, const TrainingGame& game, const Targets& targets,
                   std::optional<typename G::Evaluator>& terms, const network::Inputs& inputs, Positions& out) {
  G position = start;
  network::Reading reading;
  std::array<Placement, network::max_placements> placements;
  for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
    const ScoredMove& played = game.moves[ply];
    const Color mover = position.side_to_move();
    const std::optional<Target>& target = targets[ply];
    if (target && is_calm(position, played.move) && position.read_inputs(reading)) {
      if (inputs.are_for_forecasts()) inputs.add_gap(reading, game.gap);
      Positions::Sample sample{.first_row = static_cast<std::uint32_t>(out.rows.size()),
                               .row_counts = {},
                               .bucket = static_cast<std::uint8_t>(reading.bucket),
                               .terms = terms ? static_cast<float>(terms->evaluate(position)) : 0,
                               .score = target->score,
                               .points = target->points};
      std::span<const Placement> placed;
      if constexpr (ReportsChanges<G>) placed = {placements.data(), position.list_placements(placements.data())};
      for (const Color side : {mover, ~mover}) {
        const std::span<const network::Row> passing = reading.passing.rows();
        const std::size_t count = sample.row_counts[side == mover ? 0 : 1] = placed.size() + passing.size();
        out.rows.resize(out.rows.size() + count);
        const auto seen = [&](network::Row row) { return inputs.passing_row(side, row); };
        std::ranges::transform(placed, std::ranges::transform(passing, out.rows.end() - count, seen).out,
                               [&](Placement man) { return inputs.row(side, reading.mirrored[side], man); });
      }
      out.samples.push_back(sample);
    }
    typename G::Undo undo;
    position.make(played.move, undo);
  }
}

}  // namespace

GameSpool::GameSpool() : file_(std::tmpfile(), std::fclose) {
  if (!file_) fail();
}

std::uint64_t GameSpool::add(const AnyGame& model, const TrainingGame& game) {
  auto known = std::ranges::find_if(models_, [&](const auto& other) { return other->rules() == model.rules(); });
  if (known == models_.end()) known = models_.insert(known, model.clone());
  const std::string bytes = game.write(model.variant());
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
  games_.push_back({end_ + frame_bytes, static_cast<std::uint32_t>(bytes.size() - 2 * frame_bytes),
                    static_cast<std::uint32_t>(known - models_.begin())});
  end_ += bytes.size();
  return digest_of(bytes);
}

TrainingGame GameSpool::game_at(const Place& place) const {
  std::string body(place.size, '\0');
  const std::lock_guard lock(mutex_);
  if (std::fseek(file_.get(), static_cast<long>(place.offset), SEEK_SET) != 0 ||
      std::fread(body.data(), 1, body.size(), file_.get()) != body.size()) {
    fail();
  }
  return TrainingGame::read(body, models_[place.model]->variant());
}

Positions GameSpool::positions(std::span<const std::uint32_t> numbers, const Weights* terms, float lambda) const {
  Positions found;
  if (numbers.empty()) return found;
  visit_game(*models_.front(), [&]<class G>(const GameOf<G>&) {
    std::optional<typename G::Evaluator> evaluator;
    if (terms != nullptr) evaluator.emplace(*terms);
    for (const std::uint32_t number : numbers) {
      const TrainingGame game = game_at(games_[number]);
      const AnyGame& model = *models_[games_[number].model];
      const std::unique_ptr<AnyGame> start =
          game.fen.empty() ? model.clone() : new_game(model.variant(), game.fen, model.rules());
      const G& position = static_cast<const GameOf<G>&>(*start).position();
      const auto targets = Forecasts<G> && terms == nullptr ? forecast_targets(*start, game, lambda)
                                                            : score_targets(*start, game, lambda);
      add_positions(position, game, targets, evaluator, model.variant().inputs, found);
    }
  });
  return found;
}

}  // namespace gambeta::training
