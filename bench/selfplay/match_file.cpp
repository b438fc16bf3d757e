#include "bench/selfplay/match_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/report/identity.hpp"
#include "engine/records/text_lines.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

/// A power cut loses at most this much play. To sync after every fast game would take longer than to play it.
constexpr std::chrono::seconds sync_interval(2);

void check_belongs(const records::Record& game, const records::Record& heading) {
  if (!is_match_game(game)) throw InputError(Message("selfplay.foreign_game"));
  std::optional<Message> found = difference(game, heading);
  if (!found) found = difference_in(tag::shard, game, heading);
  if (found) throw InputError(Message("selfplay.other_match", *found));
}

}  // namespace

MatchFile::MatchFile(const std::string& path, const records::Record& heading, Standings& standings, const Warn& warn)
    : path_(path), file_(path) {
  if (file_.size() == 0) return;
  const std::string start = system::bytes_at(path_, 0, 2);
  if (records::is_utf16(start) || start.find('\0') != std::string::npos) {
    throw InputError(Message("selfplay.not_utf8", path));
  }
  const std::uint64_t end = read_games(heading, standings, warn);
  if (end < file_.size()) {
    file_.truncate(end);
    warn(Message("selfplay.torn_game", path));
  }
  if (end < 2) return;
  const std::string last = system::bytes_at(path_, end - 2, 2);
  if (last != "\n\n") separator_ = last.ends_with('\n') ? "\n" : "\n\n";
}

/// Only what this match could have been writing is ever dropped.
bool MatchFile::is_torn(const records::ReadGame& game, const records::Record& heading) const {
  const std::string first_line = fmt::format("[Event \"{}\"]", event_name);
  const auto is_foreign = [&](const records::Tag& tag) {
    return !game.record.tag(tag.name).empty() && game.record.tag(tag.name) != tag.value;
  };
  const std::string start = system::bytes_at(path_, game.begin, first_line.size());
  // After a power cut, what the disk never got reads as zeros.
  return !game.whole && first_line.starts_with(trim(start.substr(0, start.find('\0')))) &&
         std::ranges::none_of(heading.tags, is_foreign);
}

std::uint64_t MatchFile::read_games(const records::Record& heading, Standings& standings, const Warn& warn) const {
  records::GameReader reader(path_, {});
  std::optional<records::ReadGame> game = reader.next();
  constexpr std::size_t most_blank_bytes = 64;
  if (!game && !trim(system::bytes_at(path_, 0, most_blank_bytes)).empty()) {
    throw InputError(Message("selfplay.not_games", path_));
  }
  for (std::optional<records::ReadGame> next; game; game = std::move(next)) {
    next = reader.next();
    if (!next && is_torn(*game, heading)) return game->begin;
    if (!game->ok()) throw InputError(Message("selfplay.bad_game", *game->fault));
    try {
      check_belongs(game->record, heading);
      if (!game->whole) throw InputError(Message("selfplay.cut_game"));
      standings.add(Outcome::of(game->record, *game->record.replay()));
    } catch (const InputError& error) {
      throw InputError(records::located(path_, game->first_line, error.message()));
    }
    std::ranges::for_each(game->notices, warn);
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
