#include "bench/selfplay/match_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "bench/report/identity.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

/// A power cut loses at most this much play. To sync after every fast game would take longer than to play it.
constexpr std::chrono::seconds sync_interval(2);

void check_belongs(const records::Record& game, const records::Record& heading) {
  if (!is_match_game(game)) throw InputError("the game is not from a self-play match; name another file");
  std::optional<std::string> found = difference(game, heading);
  if (!found) found = difference_in(tag::shard, game, heading);
  if (found) throw InputError(fmt::format("the game is from another match: {}; name another file", *found));
}

}  // namespace

MatchFile::MatchFile(const std::string& path, const records::Record& heading, Standings& standings, const Warn& warn)
    : path_(path), file_(path) {
  if (file_.size() == 0) return;
  const std::string start = bytes_at(0, 2);
  if (start == "\xFF\xFE" || start == "\xFE\xFF" || start.find('\0') != std::string::npos) {
    throw InputError(
        fmt::format("{}: games can be added only to UTF-8 text: save it as that, or name another file", path));
  }
  const std::uint64_t end = read_games(heading, standings, warn);
  if (end < file_.size()) {
    file_.truncate(end);
    warn(fmt::format("{}: dropped the last game, which was cut short", path));
  }
  if (end < 2) return;
  const std::string last = bytes_at(end - 2, 2);
  if (last != "\n\n") separator_ = last.ends_with('\n') ? "\n" : "\n\n";
}

std::string MatchFile::bytes_at(std::uint64_t offset, std::size_t most) const {
  std::ifstream file(path_, std::ios::binary);
  std::string bytes(most, '\0');
  file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

/// Only what this match could have been writing is ever dropped.
bool MatchFile::is_torn(const records::ReadGame& game, const records::Record& heading) const {
  const std::string first_line = fmt::format("[Event \"{}\"]", event_name);
  const auto is_foreign = [&](const records::Tag& tag) {
    return !game.record.tag(tag.name).empty() && game.record.tag(tag.name) != tag.value;
  };
  const std::string start = bytes_at(game.begin, first_line.size());
  // After a power cut, what the disk never got reads as zeros.
  return !game.whole && first_line.starts_with(trim(start.substr(0, start.find('\0')))) &&
         std::ranges::none_of(heading.tags, is_foreign);
}

std::uint64_t MatchFile::read_games(const records::Record& heading, Standings& standings, const Warn& warn) const {
  records::GameReader reader(path_, {});
  std::optional<records::ReadGame> game = reader.next();
  constexpr std::size_t most_blank_bytes = 64;
  if (!game && !trim(bytes_at(0, most_blank_bytes)).empty()) {
    throw InputError(fmt::format("{}: it holds something other than games; name another file", path_));
  }
  for (std::optional<records::ReadGame> next; game; game = std::move(next)) {
    next = reader.next();
    if (!next && is_torn(*game, heading)) return game->begin;
    if (!game->ok()) throw InputError(game->error + "; mend or remove that game, or name another file");
    try {
      check_belongs(game->record, heading);
      if (!game->whole) throw InputError("the game is cut short; remove it, and it will be played again");
      standings.add(Outcome::of(game->record, *game->record.replay()));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", path_, game->first_line, error.what()));
    }
    for (const std::string& warning : game->warnings) warn(warning);
  }
  return file_.size();
}

void MatchFile::append(const std::string& pgn) {
  file_.append(separator_ + pgn);
  separator_.clear();
  if (Clock::now() - synced_ < sync_interval) return;
  sync();
  synced_ = Clock::now();
}

}  // namespace gambeta::selfplay
