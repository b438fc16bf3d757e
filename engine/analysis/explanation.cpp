#include "engine/analysis/explanation.hpp"

#include <algorithm>
#include <map>

#include "engine/core/line_text.hpp"
#include "engine/core/match.hpp"
#include "variants/board/phrases.hpp"

namespace gambeta::analysis {
namespace {

using records::Mark;

/// In centipawns. Less is an even trade.
constexpr int least_material = 40;

/// What a line has come to, for the side that begins it.
struct Balance {
  std::size_t plies = 0;
  std::vector<PieceView> captured = {};
  int material = 0;
  ByColor<int> goals = {};
  ByColor<bool> promotes = {};

  /// By letter, how many more pieces a side has lost than it has taken.
  std::map<char, int> net_losses(Color side) const {
    std::map<char, int> lost;
    for (const PieceView& piece : captured) lost[piece.letter] += piece.color == side ? 1 : -1;
    std::erase_if(lost, [](const auto& kind) { return kind.second == 0; });
    return lost;
  }
};

int material_lead(const AnyGame& game, Color side) {
  for (const auto& [name, value] : game.evaluation({.switched_off = {std::string(network_term)}}).terms) {
    if (name == "material") return value[side] - value[~side];
  }
  return 0;
}

std::optional<PieceView> victim(AnyGame& game, Move move) {
  const Color mover = game.side_to_move();
  const BoardView before = game.view();
  game.play(move);
  const BoardView after = game.view();
  game.undo();
  if (after.pieces.size() >= before.pieces.size()) return std::nullopt;
  for (const PieceView& piece : before.pieces) {
    const PieceView* const now = after.piece_at(piece.square);
    if (piece.color != mover && (now == nullptr || now->color == mover)) return piece;
  }
  return std::nullopt;
}

/// The balance at the line's last quiet point, so that half an exchange is never taken for a loss. Even trades after
/// the last gain are left out.
Balance settle(const AnyGame& position, const std::vector<Move>& line) {
  const Color side = position.side_to_move();
  const auto game = position.clone();
  const int first_lead = material_lead(position, side);
  Balance running;
  Balance settled;
  for (std::size_t ply = 0; ply < std::min(line.size(), longest_told_line); ++ply) {
    const Color mover = game->side_to_move();
    const Step step = game->steps(line[ply]).front();
    const ByColor<int> score = game->view().score;
    const std::optional<PieceView> taken = victim(*game, line[ply]);
    game->play(line[ply]);
    if (taken) running.captured.push_back(*taken);
    running.promotes[mover] = running.promotes[mover] || step.promotion != 0;
    for (const Color color : both_colors) running.goals[color] += game->view().score[color] - score[color];
    if (taken || step.promotion != 0 || score != game->view().score) running.plies = ply + 1;
    const auto takes_back = [&](Move reply) { return game->steps(reply).front().to == step.to; };
    const bool is_quiet = ply + 1 < line.size() ? !victim(*game, line[ply + 1]) && !game->under_threat()
                                                : !taken || std::ranges::none_of(game->legal_moves(), takes_back);
    running.material = material_lead(*game, side) - first_lead;
    const bool is_news = running.net_losses(side) != settled.net_losses(side) || running.goals != settled.goals ||
                         running.promotes != settled.promotes;
    if (is_news && (is_quiet || game->view().ball != Square::none)) settled = running;
  }
  return settled;
}

/// Such as "the queen and two pawns": what a side has lost, less the even trades.
std::optional<Message> losses(const AnyGame& position, const Balance& balance, Color side) {
  std::map<char, int> lost = balance.net_losses(side);
  std::vector<Message> parts;
  for (const PieceKind& kind : position.variant().pieces) {
    const int count = lost[kind.letter];
    const auto had = std::ranges::count_if(position.view().pieces, [&](const PieceView& piece) {
      return piece.color == side && piece.letter == kind.letter;
    });
    if (count == 1) parts.emplace(parts.begin(), had == 1 ? "review.only" : "review.one", kind.noun());
    if (count > 1) parts.emplace(parts.begin(), "review.many", small_number(count), kind.noun());
  }
  return parts.empty() ? std::nullopt : std::optional(Message::joined("review.and", parts));
}

std::optional<Message> trade(const AnyGame& position, const Balance& balance, Color loser) {
  const std::optional<Message> lost = losses(position, balance, loser);
  const std::optional<Message> won = losses(position, balance, ~loser);
  return lost && won ? Message("review.for", *lost, *won) : lost;
}

/// The mover's piece that was shielded until the move, and of which `suffers` holds.
template <class Predicate>
std::optional<Message> shield_left(const AnyGame& position, Move played, const BoardView& after, Predicate suffers) {
  const BoardView before = position.view();
  const Step step = position.steps(played).front();
  for (const PieceView& piece : after.pieces) {
    const PieceView* const was = before.piece_at(piece.square == step.to ? step.from : piece.square);
    if (piece.color == position.side_to_move() && !piece.shielded && was != nullptr && was->shielded && suffers(piece))
      return Message("review.shield", piece_on(position.variant().piece(piece.letter)->noun(), piece.square));
  }
  return std::nullopt;
}

std::optional<Message> power_handed(const AnyGame& after, Move reply) {
  const BoardView view = after.view();
  const PieceView* const piece = view.piece_at(after.steps(reply).front().from);
  if (piece == nullptr || piece->power == 0) return std::nullopt;
  return Message("review.power", after.variant().piece(piece->letter)->noun(),
                 after.variant().piece(piece->power)->noun());
}

std::vector<Move> first_plies(std::vector<Move> line, std::size_t plies) {
  line.resize(std::min(line.size(), plies));
  return line;
}

}  // namespace

Explanation explain(const AnyGame& position, const Verdict& verdict) {
  constexpr std::size_t without_event = 4;
  const Variant& variant = position.variant();
  const Color mover = position.side_to_move();
  const bool has_ball = variant.kicks_a_turn > 0;
  const auto after = position.clone();
  after->play(verdict.played);
  std::vector<Move> line = verdict.after.line;
  line.insert(line.begin(), verdict.played);
  const Balance played = settle(position, line);
  const Balance better = settle(position, verdict.before.line);
  const int mate_missed = search::mate_in(for_white(verdict.before.score, mover)).value_or(0);
  const int mate_allowed = -search::mate_in(for_white(verdict.after.score, mover)).value_or(0);

  std::vector<Message> reasons;
  const auto add = [&](const std::optional<Message>& reason) {
    if (reason) reasons.push_back(*reason);
  };
  const std::optional<Message> lost = trade(position, played, mover);
  const std::optional<Message> not_won = trade(position, better, ~mover);
  const bool is_poorer = played.material <= better.material - least_material;
  if (mate_missed > 0) add(Message(has_ball ? "review.misses_winning_goal" : "review.misses_mate", mate_missed));
  if (verdict.after.game_over) {
    add(Message("review.ends_game", ending_message(after->status(), *after)));
  } else if (mate_allowed > 0) {
    add(Message(has_ball ? "review.allows_winning_goal" : "review.allows_mate", mate_allowed));
    add(shield_left(position, verdict.played, after->view(),
                    [&](const PieceView& piece) { return variant.piece(piece.letter)->is_royal; }));
  } else if (played.goals[~mover] > better.goals[~mover]) {
    add(Message("review.allows_goal"));
  } else if (lost && is_poorer && played.material <= -least_material) {
    add(Message("review.loses", *lost));
    add(shield_left(position, verdict.played, after->view(), [&](const PieceView& piece) {
      return std::ranges::any_of(played.captured, [&](const PieceView& taken) {
        return taken.square == piece.square && taken.letter == piece.letter && taken.color == mover;
      });
    }));
  } else if (played.promotes[~mover] && !better.promotes[~mover]) {
    add(Message("review.allows_promotion"));
  } else if (mate_missed <= 0 && better.goals[mover] > played.goals[mover]) {
    add(Message("review.misses_goal"));
  } else if (mate_missed <= 0 && not_won && is_poorer && better.material >= least_material) {
    add(Message("review.misses_gain", *not_won));
  }
  if (!verdict.after.line.empty()) add(power_handed(*after, verdict.after.line.front()));

  const std::size_t plies = mate_allowed > 0 ? line.size() : played.plies > 1 ? played.plies - 1 : without_event;
  return {first_plies(verdict.after.line, plies), first_plies(verdict.before.line, longest_told_line), reasons};
}

Message fault_name(Mark fault) {
  return Message(fault == Mark::blunder   ? "review.blunder"
                 : fault == Mark::mistake ? "review.mistake"
                                          : "review.dubious");
}

Message fault_message(const AnyGame& position, const Verdict& verdict) {
  const Explanation explanation = explain(position, verdict);
  std::vector<Message> sentences = explanation.reasons;
  sentences.insert(sentences.begin(), fault_name(verdict.fault.value()));
  const auto after = position.clone();
  after->play(verdict.played);
  if (!explanation.punishment.empty())
    sentences.emplace_back("review.reply", in_piece_letters(numbered_line(*after, explanation.punishment)));
  sentences.emplace_back("review.better", in_piece_letters(position.san(explanation.better.front())));
  return Message::joined("review.sentences", sentences);
}

}  // namespace gambeta::analysis
