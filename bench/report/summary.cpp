#include "bench/report/summary.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "bench/report/identity.hpp"

namespace gambeta::selfplay {
namespace {

double ratio(std::int64_t part, std::int64_t whole) { return static_cast<double>(part) / static_cast<double>(whole); }
std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }
std::string row(std::string_view label, const std::string& text) { return fmt::format("{:<9}{}\n", label, text); }
std::string tally(const Results& results) {
  return fmt::format("+{} ={} -{}", results.wins(), results.draws(), results.losses());
}

std::string game_text(const records::Record& match) {
  std::string text(match.variant->name);
  for (const OptionSpec& rule : match.variant->rule_options) {
    const std::string& value = match.rules.at(rule.name);
    if (value != rule.default_value) text += fmt::format(", {}={}", rule.name, value);
  }
  const std::string_view playing_time = match.tag(tag::playing_time);
  return playing_time.empty() ? text : fmt::format("{}, played for {} s", text, playing_time);
}

std::string brief_elo(const statistics::Elo& elo) {
  const std::string text = fmt::format("{:+.1f}", elo.difference);
  return elo.confidence ? fmt::format("{} +/- {:.1f}", text, (elo.confidence->high - elo.confidence->low) / 2) : text;
}

std::string elo_text(const statistics::Score& score) {
  const statistics::Elo elo = statistics::estimate_elo(score);
  if (!elo.confidence) return brief_elo(elo) + " (no interval until the results vary)";
  // Below this, the normal approximation is too sure of itself.
  constexpr std::int64_t enough_samples = 20;
  return fmt::format("{} (95%: {:+.1f} to {:+.1f}), LOS {}{}", brief_elo(elo), elo.confidence->low,
                     elo.confidence->high, percent(elo.confidence->superiority),
                     score.samples < enough_samples ? ", from too few games to trust" : "");
}

std::string llr_text(const statistics::Sprt& test, const statistics::Pentanomial& pairs) {
  return fmt::format("LLR {:.2f} ({:.2f}, {:.2f})", test.llr(pairs), test.lower_bound(), test.upper_bound());
}

std::string_view verdict_text(statistics::Verdict verdict) {
  if (verdict == statistics::Verdict::open) return "no verdict yet";
  return verdict == statistics::Verdict::h1 ? "H1 accepted" : "H0 accepted";
}

std::string strength_rows(const Standings& standings) {
  const Totals& totals = standings.totals();
  const Results& first = totals.first;
  const auto score = first.score();
  if (!totals.sides || !score) return "";
  std::string text = row("Sides", fmt::format("{} vs {}", totals.sides->front(), totals.sides->back()));
  text += row("Score",
              fmt::format("{}, {}", tally(first), percent(ratio(2 * first.wins() + first.draws(), 2 * totals.games))));
  if (first.pairs != statistics::Pentanomial{}) {
    text += row("Pairs", fmt::format("[{}] with 0, 0.5, 1, 1.5 and 2 points", fmt::join(first.pairs, ", ")));
  }
  if (const auto reason = totals.reason_for_no_rating()) return text + row("Elo", reason->text());
  text += row("Elo", elo_text(*score));
  if (const auto& test = standings.test()) {
    text += row("SPRT", fmt::format("{}, {}: {}", llr_text(*test, first.pairs), sprt_text(*test),
                                    verdict_text(test->verdict(first.pairs))));
  }
  return text;
}

std::string endings_text(const Totals& totals) {
  std::vector<std::pair<std::string, std::int64_t>> endings(totals.endings.begin(), totals.endings.end());
  std::ranges::stable_sort(endings, std::greater(), [](const auto& ending) { return ending.second; });
  std::string text;
  for (const auto& [name, games] : endings) {
    text += fmt::format("{}{} {} ({})", text.empty() ? "" : ", ", name, games, percent(ratio(games, totals.games)));
  }
  return text;
}

std::string fairness_rows(const Totals& totals) {
  const auto score = totals.white.score();
  if (!score) return "";
  const auto margin = score->margin();
  std::string text = row("White", fmt::format("{}, {}{}", tally(totals.white), percent(score->mean),
                                              margin ? " +/- " + percent(*margin) : ""));
  text += row("Draws", percent(ratio(totals.white.draws(), totals.games)));
  text += row("Length", fmt::format("{:.1f} plies on average, from {} to {}", ratio(totals.plies, totals.games),
                                    totals.fewest_plies, totals.most_plies));
  text += row("Endings", endings_text(totals));
  if (totals.goals) {
    text += row("Goals", fmt::format("{:.2f} a match, {} goalless", ratio(*totals.goals, totals.games),
                                     percent(ratio(totals.goalless, totals.games))));
  }
  return text;
}

}  // namespace

std::string summary_text(const records::Record& match, const Standings& standings) {
  const std::int64_t games = standings.totals().games;
  const std::int64_t missing = standings.missing();
  return row("Game", game_text(match)) +
         row("Games", missing > 0 ? fmt::format("{} of the first {}", games, games + missing) : std::to_string(games)) +
         strength_rows(standings) + fairness_rows(standings.totals());
}

std::string score_line(const Standings& standings) {
  const Results& first = standings.totals().first;
  std::string text = tally(first);
  if (standings.totals().reason_for_no_rating()) return text + ", no rating";
  if (const auto score = first.score()) text += ", Elo " + brief_elo(statistics::estimate_elo(*score));
  if (const auto& test = standings.test()) text += fmt::format(", LLR {:.2f}", test->llr(first.pairs));
  return text;
}

}  // namespace gambeta::selfplay
