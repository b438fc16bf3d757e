#include "bench/training/datagen.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "engine/system/append_file.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::training {
namespace {

/// The numbers of the games that the file has. Drops only what follows the last sound one.
std::vector<bool> resume(const std::string& path, system::AppendFile& file, const AnyGame& model,
                         const std::string& settings, const Warn& warn) {
  std::vector<bool> played;
  if (file.size() == 0) {
    file.append(file_header(model, settings));
    return played;
  }
  GameFileReader reader(path, warn);
  if (!is_same_game(reader.model().variant(), model.variant()) || reader.model().rules() != model.rules() ||
      reader.settings() != settings) {
    throw InputError(Message("training.other_settings", path, reader.model().variant().name, reader.settings()));
  }
  while (const std::optional<TrainingGame> game = reader.next()) {
    if (played.size() <= game->number) played.resize(game->number + 1);
    played[game->number] = true;
  }
  file.truncate(reader.whole_bytes());
  return played;
}

/// One thread's pair of players.
class Partners {
 public:
  Partners(const AnyGame& model, const Batch& batch, const search::Control& control)
      : model_(model), batch_(batch), control_(control) {
    for (search::Searcher& searcher : searchers_) searcher.set_hash(hash_megabytes_for(batch.conditions));
  }

  /// A game and, if a goal ended it, some replays of its last turns: few positions teach as much.
  std::vector<TrainingGame> play(std::uint64_t seed) {
    Random random(~seed);
    const bool is_uneven = static_cast<int>(random.below(100)) < batch_.conditions.uneven;
    // The smallest gap is the hardest to learn, and the most like real play.
    constexpr std::array gaps{1, 1, 1, 1, 2, network::widest_gap};
    const int gap = is_uneven ? gaps[random.below(gaps.size())] : 0;
    search::Settings settings = batch_.settings;
    // The worse player takes himself for the better, or he would kill the play.
    settings.gap = gap;
    const Player better{searchers_[0], settings};
    const Player worse{searchers_[1], settings, gap};
    ByColor<const Player*> players{{&better, &better}};
    if (is_uneven) players[both_colors[random.below(2)]] = &worse;

    std::vector games{play_game(model_, players, batch_.conditions, seed, control_, &better)};
    const bool has_goal = batch_.conditions.uneven > 0 && games.front().result != Result::draw;
    for (int replay = 0; has_goal && replay < replays; ++replay)
      games.push_back(replayed(games.front(), players, random));
    return games;
  }

 private:
  static constexpr int replays = 2;
  static constexpr std::size_t fewest_plies_back = 5;
  static constexpr std::size_t most_plies_back = 14;

  TrainingGame replayed(const TrainingGame& whole, const ByColor<const Player*>& players, Random& random) const {
    const std::size_t back = fewest_plies_back + random.below(most_plies_back - fewest_plies_back + 1);
    const std::unique_ptr<AnyGame> game = new_game(model_.variant(), whole.fen, model_.rules());
    for (std::size_t ply = 0; ply + back < whole.moves.size(); ++ply) game->play(whole.moves[ply].move);
    TrainingGame record{.fen = game->fen()};
    Conditions conditions = batch_.conditions;
    conditions.most_plies = 2 * most_plies_back;
    play_on(*game, record, players, conditions, random, control_);
    return record;
  }

  const AnyGame& model_;
  const Batch& batch_;
  const search::Control& control_;
  std::array<search::Searcher, 2> searchers_;
};

}  // namespace

Stock generate_games(const AnyGame& model, const Batch& batch, search::Control& control, const Warn& warn,
                     const std::function<bool(const Stock&)>& goes_on) {
  system::AppendFile file(batch.path);
  const std::vector<bool> played = resume(batch.path, file, model, batch.description, warn);
  std::mutex mutex;
  std::atomic<std::int64_t> next = batch.shard.number - 1;
  Stock stock{.games = std::ranges::count(played, true)};
  auto synced = search::Clock::now();
  on_threads(batch.threads, control, [&](int /*thread*/) {
    Partners partners(model, batch, control);
    for (std::int64_t game = 0; (game = next.fetch_add(batch.shard.count)) < batch.games && !control.stop;) {
      if (game < std::ssize(played) && played[game]) continue;
      std::string bytes;
      std::int64_t positions = 0;
      for (TrainingGame& record : partners.play(Random(batch.seed).next() + Random(game).next())) {
        record.number = static_cast<std::uint32_t>(game);
        bytes += record.write(model.variant());
        positions += std::ssize(record.moves);
      }
      if (control.stop) return;

      const std::lock_guard lock(mutex);
      file.append(bytes);
      ++stock.games;
      stock.new_positions += positions;
      if (!goes_on(stock)) return;
      if (search::Clock::now() - synced < std::chrono::seconds(5)) continue;
      synced = search::Clock::now();
      file.sync();
    }
  });
  file.sync();
  return stock;
}

}  // namespace gambeta::training
