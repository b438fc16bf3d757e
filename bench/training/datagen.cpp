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
    search::Searcher searcher;
    searcher.set_hash(hash_megabytes_for(batch.conditions));
    const Player player{searcher, batch.settings};
    for (std::int64_t game = 0; (game = next.fetch_add(batch.shard.count)) < batch.games && !control.stop;) {
      if (game < std::ssize(played) && played[game]) continue;
      TrainingGame record = play_game(model, {{&player, &player}}, batch.conditions,
                                      Random(batch.seed).next() + Random(game).next(), control);
      record.number = static_cast<std::uint32_t>(game);
      if (control.stop) return;

      const std::lock_guard lock(mutex);
      file.append(record.write(model.variant()));
      ++stock.games;
      stock.new_positions += std::ssize(record.moves);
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
