#include "engine/analysis/annotation.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/line_text.hpp"
#include "variants/board/text.hpp"

namespace gambeta::analysis {
namespace {

using records::Mark;

constexpr std::string_view eval_opening = "[%eval ";
constexpr std::string_view long_win_opening = "[Long win for ";
constexpr std::string_view tables_opening = "Tables: ";
constexpr std::string_view verdict_ending = " was better.";
constexpr std::string_view alternative_ending = "] Engine line.";

/// Cuts out the first stretch from `opening` through `ending`, and says whether there was one.
bool cut(std::string& text, std::string_view opening, std::string_view ending) {
  const std::size_t begin = text.find(opening);
  const std::size_t end = text.find(ending, begin);
  if (end == std::string::npos) return false;
  text.erase(begin, end + ending.size() - begin);
  return true;
}

void put_first(std::string& comment, const std::string& words) {
  comment = std::string(trim(fmt::format("{} {}", words, trim(comment))));
}

/// Says whether there was one.
bool cut_evaluation(std::string& comment) {
  if (!cut(comment, eval_opening, "]") && !cut(comment, long_win_opening, "]")) return false;
  if (trim(comment).starts_with(tables_opening)) cut(comment, tables_opening, ".");
  return true;
}

void forget_earlier_analysis(records::RecordedMove& played) {
  std::erase_if(played.variations, [](const records::Variation& line) {
    return !line.moves.empty() && line.moves.back().comment.ends_with(alternative_ending);
  });
  const bool was_analysed = cut_evaluation(played.comment);
  for (const Mark mark : {Mark::dubious, Mark::mistake, Mark::blunder}) {
    const bool was_faulted = was_analysed && trim(played.comment).starts_with(fault_name(mark).text());
    if (!was_faulted || !cut(played.comment, fault_name(mark).text(), verdict_ending)) continue;
    std::erase(played.marks, mark);
    if (played.variations.empty()) continue;
    const std::vector<records::RecordedMove>& last = played.variations.back().moves;
    const std::string_view ending = last.empty() ? std::string_view() : last.back().comment;
    if (ending.starts_with(eval_opening) || ending.starts_with(long_win_opening)) played.variations.pop_back();
  }
}

std::vector<Move> shortened(const std::vector<Move>& line) {
  return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(std::min(line.size(), longest_told_line))};
}

std::string_view leader(int score) { return color_name(score > 0 ? Color::white : Color::black); }

/// Gives the comment at the line's end.
std::string& add_line(records::RecordedMove& played, const Opinion& opinion) {
  records::Variation& line = played.variations.emplace_back();
  for (const Move move : shortened(opinion.line)) line.moves.push_back({move});
  return line.moves.back().comment = eval_command(opinion);
}

}  // namespace

std::string score_text(int score) {
  if (is_long_win(score)) return fmt::format("long win for {}", leader(score));
  const std::optional<int> mate = search::mate_in(score);
  return mate ? fmt::format("#{}", *mate) : fmt::format("{:.2f}", score / 100.0);
}

std::string eval_command(const Opinion& opinion) {
  if (is_long_win(opinion.score)) return fmt::format("{}{}]", long_win_opening, leader(opinion.score));
  return opinion.game_over ? "" : fmt::format("{}{}]", eval_opening, score_text(opinion.score));
}

void annotate(records::RecordedMove& played, const AnyGame& position, const Verdict& verdict) {
  forget_earlier_analysis(played);
  if (verdict.fault) {
    const auto is_judgement = [](Mark mark) { return mark >= Mark::good && mark <= Mark::dubious; };
    if (std::ranges::none_of(played.marks, is_judgement)) played.marks.insert(played.marks.begin(), *verdict.fault);
    put_first(played.comment, fault_message(position, verdict).text());
    add_line(played, verdict.before);
  }
  const auto add_alternative = [&](const Opinion& opinion) {
    if (opinion.line.front() != played.move) add_line(played, opinion) += alternative_ending.substr(1);
  };
  if (!verdict.fault && !verdict.before.alternatives.empty()) add_alternative(verdict.before);
  std::ranges::for_each(verdict.before.alternatives, add_alternative);
  if (const auto& solved = verdict.after.solved)
    put_first(played.comment, fmt::format("{}{}.", tables_opening, solved->words(solved->value)));
  put_first(played.comment, eval_command(verdict.after));
}

void annotate(records::Variation& line, const AnyGame& position, const Opinion& opinion) {
  constexpr std::string_view opening = "Best line:";
  constexpr std::string_view next_opening = "Next best:";
  cut_evaluation(line.comment);
  cut(line.comment, opening, ".");
  while (cut(line.comment, next_opening, ").")) continue;
  if (opinion.line.empty()) return;
  const auto moves = [&](const Opinion& of) { return line_text(*position.clone(), shortened(of.line), &AnyGame::san); };
  std::string text = eval_command(opinion);
  if (const auto& solved = opinion.solved) {
    text += fmt::format(" {}{} ({}).", tables_opening, solved->words(solved->value),
                        fmt::join(move_value_lines(position, *solved), "; "));
  }
  text += fmt::format(" {} {}.", opening, moves(opinion));
  for (const Opinion& other : opinion.alternatives)
    text += fmt::format(" {} {} ({}).", next_opening, moves(other), score_text(other.score));
  put_first(line.comment, text);
}

}  // namespace gambeta::analysis
