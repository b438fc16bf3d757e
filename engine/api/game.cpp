#include "engine/api/game.hpp"

#include <utility>

#include "variants/board/input_error.hpp"

namespace gambeta::api {
namespace {

/// Far smaller than a position, which matters to a script that keeps millions of played moves.
class Names final : public Scribe {
 public:
  Names(std::string uci, std::string san) : uci_(std::move(uci)), san_(std::move(san)) {}

  std::string uci(Move /*move*/) const override { return uci_; }
  std::string san(Move /*move*/) const override { return san_; }

 private:
  std::string uci_;
  std::string san_;
};

Turn play_named(AnyGame& position, Move move) {
  std::string uci = position.uci(move);
  return Turn::named(std::move(uci), position.play_with_san(move));
}

}  // namespace

Turn Turn::named(std::string uci, std::string san) {
  return {.scribe = std::make_shared<Names>(std::move(uci), std::move(san))};
}

Game::Game(std::unique_ptr<AnyGame> position, std::vector<Message> warnings)
    : position_(std::move(position)), record_(records::Record::of(*position_)), warnings_(std::move(warnings)) {}

Game::Game(records::Record record, std::vector<Message> warnings)
    : position_(record.replay()), record_(std::move(record)), warnings_(std::move(warnings)) {}

Game::Game(const Game& other)
    : position_(other.position_->clone()), record_(other.record_), warnings_(other.warnings_) {}

records::Record Game::record() const {
  records::Record record = record_;
  if (record.result == Result::undecided) record.result = status_by_rules().result;
  return record;
}

const Status& Game::status_by_rules() const {
  if (!status_) status_ = position_->status();
  return *status_;
}

Status Game::status() const { return status_by_rules().over() ? status_by_rules() : Status{record_.result, ""}; }

std::vector<Turn> Game::legal_moves() const {
  if (status_by_rules().over()) return {};
  if (!scribe_) scribe_ = position_->scribe();
  const std::vector<Move> moves = position_->legal_moves();
  std::vector<Turn> turns;
  turns.reserve(moves.size());
  for (const Move move : moves) turns.push_back({move, scribe_});
  return turns;
}

std::vector<Turn> Game::history() const {
  const auto replay = record_.start();
  std::vector<Turn> turns;
  for (const Move move : position_->moves()) turns.push_back(play_named(*replay, move));
  return turns;
}

void Game::require_playing() const {
  if (status_by_rules().over()) throw InputError(Message("api.game_over"));
}

Move Game::read(std::string_view text, records::Letters letters) const {
  require_playing();
  return records::read_typed_move(*position_, text, letters);
}

Turn Game::play(std::string_view text) {
  const Move move = read(text);
  Turn turn = play_named(*position_, move);
  note(move);
  return turn;
}

Turn Game::play(const Turn& turn) {
  if (turn.scribe != scribe_) return play(turn.uci());
  position_->play(turn.move);
  note(turn.move);
  return turn;
}

std::optional<Turn> Game::undo() {
  if (position_->moves().empty()) return std::nullopt;
  const Move move = position_->moves().back();
  position_->undo();
  record_.line.moves.pop_back();
  forget_position();
  return Turn::named(position_->uci(move), position_->san(move));
}

void Game::note(Move move) {
  record_.line.moves.push_back({move});
  forget_position();
}

void Game::forget_position() {
  record_.result = Result::undecided;
  status_.reset();
  scribe_.reset();
}

}  // namespace gambeta::api
