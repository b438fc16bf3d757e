#include "bench/training/positions.hpp"

#include <cerrno>
#include <system_error>

#include "bench/training/games.hpp"
#include "variants/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::training {
namespace {

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category(), "tmpfile"); }

template <Game G>
void add_positions(G position, const TrainingGame& game, typename G::Evaluator& terms, const network::RowTable& table,
                   Positions& out) {
  network::Cells cells;
  for (const ScoredMove& played : game.moves) {
    const Color mover = position.side_to_move();
    if (is_calm(position, played) && position.list_inputs(cells)) {
      Positions::Sample sample{static_cast<std::uint32_t>(out.rows.size()),
                               {},
                               static_cast<float>(terms.evaluate(position)),
                               static_cast<float>(played.score),
                               points_for(mover, game.result)};
      std::array<std::uint8_t, network::slots + 1> filled;
      int filled_count = 0;
      for (int slot = 0; slot < network::slots; ++slot) {
        filled[filled_count] = static_cast<std::uint8_t>(slot);
        filled_count += cells.code[slot] % network::codes != 0 ? 1 : 0;
      }
      for (const Color side : {mover, ~mover}) {
        const int view = network::RowTable::view_of(side, cells.mirrored[side]);
        std::array<std::uint16_t, network::slots + 1> rows;
        std::uint16_t count = 0;
        for (const int slot : std::span(filled.data(), filled_count)) {
          rows[count] = table.row(view, slot, cells.code[slot]);
          count += rows[count] != 0 ? 1 : 0;
        }
        out.rows.insert(out.rows.end(), rows.begin(), rows.begin() + count);
        sample.row_counts[side == mover ? 0 : 1] = count;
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

void GameSpool::add(const AnyGame& model, const TrainingGame& game) {
  auto known = std::ranges::find_if(models_, [&](const auto& other) { return other->rules() == model.rules(); });
  if (known == models_.end()) known = models_.insert(known, model.clone());
  const std::string bytes = game.write();
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
  games_.push_back({end_ + frame_bytes, static_cast<std::uint32_t>(bytes.size() - 2 * frame_bytes),
                    static_cast<std::uint32_t>(known - models_.begin())});
  end_ += bytes.size();
}

TrainingGame GameSpool::game_at(const Place& place) const {
  std::string body(place.size, '\0');
  const std::lock_guard lock(mutex_);
  if (std::fseek(file_.get(), static_cast<long>(place.offset), SEEK_SET) != 0 ||
      std::fread(body.data(), 1, body.size(), file_.get()) != body.size()) {
    fail();
  }
  return TrainingGame::read(body);
}

Positions GameSpool::positions(std::span<const std::uint32_t> numbers, const Weights& weights) const {
  Positions found;
  if (numbers.empty()) return found;
  const network::RowTable table(models_.front()->variant().inputs);
  visit_game(*models_.front(), [&]<class G>(const GameOf<G>&) {
    typename G::Evaluator terms(weights);
    for (const std::uint32_t number : numbers) {
      const TrainingGame game = game_at(games_[number]);
      const AnyGame& model = *models_[games_[number].model];
      const std::unique_ptr<AnyGame> start =
          game.fen.empty() ? model.clone() : new_game(model.variant(), game.fen, model.rules());
      add_positions(static_cast<const GameOf<G>&>(*start).position(), game, terms, table, found);
    }
  });
  return found;
}

}  // namespace gambeta::training
