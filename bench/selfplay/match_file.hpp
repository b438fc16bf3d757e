#pragma once

#include <string>

#include "bench/report/standings.hpp"
#include "bench/selfplay/plan.hpp"
#include "engine/records/reader.hpp"
#include "engine/system/append_file.hpp"

namespace gambeta::selfplay {

/// The PGN file of a match, which is also all that is needed to carry the match on.
class MatchFile {
 public:
  /// Adds the games that the file holds to `standings`, and drops a torn last one. Throws InputError, and then leaves
  /// the file as it is, if it holds anything but games of the match with this heading.
  MatchFile(const std::string& path, const records::Record& heading, Standings& standings, const Warn& warn);

  /// Writes a whole game, or nothing and throws.
  void append(const std::string& pgn);
  void sync() { file_.sync(); }

 private:
  /// Gives where a torn game begins, or else the file's size.
  std::uint64_t read_games(const records::Record& heading, Standings& standings, const Warn& warn) const;
  bool is_torn(const records::ReadGame& game, const records::Record& heading) const;

  std::string path_;
  system::AppendFile file_;
  /// What the file lacks of a blank line at its end.
  std::string separator_;
  Clock::time_point synced_ = Clock::now();
};

}  // namespace gambeta::selfplay
