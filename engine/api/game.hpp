#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"
#include "engine/records/typed_move.hpp"

namespace gambeta::api {

/// A move that can give its names, whatever has become of its game.
struct Turn {
  Move move{};
  std::shared_ptr<const Scribe> scribe;

  static Turn named(std::string uci, std::string san);

  std::string uci() const { return scribe->uci(move); }
  std::string san() const { return scribe->san(move); }
};

/// The game that the routes, JavaScript and Python all wrap. It holds its position, so a move costs the same at any
/// ply. Refusals are InputError, and change nothing. One thread uses it at a time.
class Game {
 public:
  explicit Game(std::unique_ptr<AnyGame> position, std::vector<Message> warnings = {});
  /// At the end of the main line.
  explicit Game(records::Record record, std::vector<Message> warnings = {});
  Game(const Game& other);
  Game(Game&&) = default;

  const AnyGame& position() const { return *position_; }
  /// With the tags, comments and variations that it was read with.
  records::Record record() const;
  /// What was skipped or mended in its FEN or PGN.
  const std::vector<Message>& warnings() const { return warnings_; }

  /// By the rules, or else as its record states. Only the rules give a reason.
  Status status() const;
  /// In check, or about to concede, in a game that goes on.
  bool is_under_threat() const { return !status_by_rules().over() && position_->under_threat(); }
  /// None once the rules have ended the game.
  std::vector<Turn> legal_moves() const;
  std::vector<Turn> history() const;

  void require_playing() const;
  /// SAN or UCI, as people type it.
  Move read(std::string_view text, records::Letters letters = records::Letters::english) const;
  Turn play(std::string_view text);
  /// A turn from another position is read by its UCI.
  Turn play(const Turn& turn);
  std::optional<Turn> undo();

 private:
  const Status& status_by_rules() const;
  void note(Move move);
  void forget_position();

  std::unique_ptr<AnyGame> position_;
  records::Record record_;
  std::vector<Message> warnings_;
  // What has been asked of the present position.
  mutable std::optional<Status> status_;
  mutable std::shared_ptr<const Scribe> scribe_;
};

}  // namespace gambeta::api
