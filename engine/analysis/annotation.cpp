#include "engine/analysis/annotation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/line_text.hpp"
#include "variants/board/text.hpp"

namespace gambeta::analysis {
namespace {

using records::Mark;

constexpr std::string_view eval_opening = "[%eval ";
constexpr std::string_view verdict_ending = " was better.";

std::string_view fault_name(Mark mark) {
  return mark == Mark::blunder ? "Blunder. " : mark == Mark::mistake ? "Mistake. " : "Inaccuracy. ";
}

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

void forget_earlier_analysis(records::RecordedMove& played) {
  const bool was_analysed = cut(played.comment, eval_opening, "]");
  for (const Mark mark : {Mark::dubious, Mark::mistake, Mark::blunder}) {
    const bool was_faulted = was_analysed && trim(played.comment).starts_with(fault_name(mark));
    if (!was_faulted || !cut(played.comment, fault_name(mark), verdict_ending)) continue;
    std::erase(played.marks, mark);
    if (played.variations.empty()) continue;
    const std::vector<records::RecordedMove>& last = played.variations.back().moves;
    if (!last.empty() && last.back().comment.starts_with(eval_opening)) played.variations.pop_back();
  }
}

std::vector<Move> shortened(const std::vector<Move>& line) {
  return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(std::min(line.size(), longest_better_line))};
}

}  // namespace

std::string eval_command(const Opinion& opinion) {
  if (opinion.game_over) return "";
  if (const std::optional<int> mate = search::mate_in(opinion.score)) return fmt::format("{}#{}]", eval_opening, *mate);
  return fmt::format("{}{:.2f}]", eval_opening, opinion.score / 100.0);
}

void annotate(records::RecordedMove& played, const AnyGame& position, const Verdict& verdict) {
  forget_earlier_analysis(played);
  if (verdict.fault) {
    const auto is_judgement = [](Mark mark) { return mark >= Mark::good && mark <= Mark::dubious; };
    if (std::ranges::none_of(played.marks, is_judgement)) played.marks.insert(played.marks.begin(), *verdict.fault);
    const std::string better = position.san(verdict.before.line.front());
    put_first(played.comment, fmt::format("{}{}{}", fault_name(*verdict.fault), better, verdict_ending));

    records::Line& line = played.variations.emplace_back();
    for (const Move move : shortened(verdict.before.line)) line.moves.push_back({move});
    line.moves.back().comment = eval_command(verdict.before);
  }
  put_first(played.comment, eval_command(verdict.after));
}

void annotate(records::Line& line, const AnyGame& position, const Opinion& opinion) {
  constexpr std::string_view opening = "Best line:";
  cut(line.comment, eval_opening, "]");
  cut(line.comment, opening, ".");
  if (opinion.line.empty()) return;
  const std::string moves = line_text(*position.clone(), shortened(opinion.line), &AnyGame::san);
  put_first(line.comment, fmt::format("{} {} {}.", eval_command(opinion), opening, moves));
}

}  // namespace gambeta::analysis
