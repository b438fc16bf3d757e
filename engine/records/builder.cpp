#include "engine/records/builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/records/typography.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {
namespace {

constexpr std::size_t max_warnings = 20;

const Variant& variant_named(std::string_view name) {
  std::string bare = lower_case(plain_text(name));
  std::erase_if(bare, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  if (bare == "standard" || bare == "normal" || bare == "orthodox" || bare == "fromposition") bare = "chess";
  for (const Variant* variant : all_variants()) {
    if (variant->name == bare) return *variant;
  }
  return find_variant(name);
}

/// No two variants share both a board size and a set of pieces.
const Variant& variant_that_takes(std::string_view fen, const OptionValues& rules) {
  const Variant& chess = find_variant("chess");
  const auto takes = [&](const Variant* variant) {
    try {
      return new_game(*variant, fen, rules) != nullptr;
    } catch (const InputError&) {
      return false;
    }
  };
  if (fen.empty() || takes(&chess)) return chess;
  const auto found = std::find_if(all_variants().begin(), all_variants().end(), takes);
  return found == all_variants().end() ? chess : **found;
}

std::optional<Result> result_named(std::string_view text) {
  const std::string plain(trim(plain_text(text)));
  for (const Result result : {Result::undecided, Result::white_wins, Result::black_wins, Result::draw}) {
    if (plain == result_text(result)) return result;
  }
  return std::nullopt;
}

}  // namespace

std::string located(std::string_view name, std::int64_t line, std::string_view message) {
  if (line == 0) return name.empty() ? std::string(message) : fmt::format("{}: {}", name, message);
  return name.empty() ? fmt::format("line {}: {}", line, message) : fmt::format("{}:{}: {}", name, line, message);
}

void GameBuilder::fail(std::string_view reason) {
  if (read_.ok()) read_.error = located(name_, line_, reason);
}

void GameBuilder::warn(std::string_view reason) {
  if (read_.ok() && read_.warnings.size() < max_warnings) read_.warnings.push_back(located(name_, line_, reason));
}

bool GameBuilder::has_tag(std::string_view name) const {
  return std::any_of(tags_.begin(), tags_.end(), [&](const Tag& tag) { return equal_ignoring_case(tag.name, name); });
}

void GameBuilder::add_tag(Tag tag) {
  if (tags_.size() >= max_tags) return fail(fmt::format("the game has more than {} tags", max_tags));
  if (has_tag(tag.name)) return fail(fmt::format("the game has two {} tags", quote(tag.name)));
  if (read_.ok()) tags_.push_back({std::move(tag), line_});
}

/// Also moves to the tag's line, so that a fault in its value is reported there.
std::optional<GameBuilder::PlacedTag> GameBuilder::take_tag(std::string_view name) {
  const auto found =
      std::find_if(tags_.begin(), tags_.end(), [&](const Tag& tag) { return equal_ignoring_case(tag.name, name); });
  if (found == tags_.end()) return std::nullopt;
  PlacedTag tag = std::move(*found);
  tags_.erase(found);
  line_ = tag.line;
  if (trim(tag.value).empty() || tag.value == "?") return std::nullopt;
  return tag;
}

void GameBuilder::set_up() {
  Record& record = read_.record;
  take_tag("SetUp");
  if (const auto result = take_tag("Result")) tagged_result_ = result_named(result->value);
  const std::optional<PlacedTag> fen_tag = take_tag("FEN");
  std::string fen = fen_tag ? fen_tag->value : options_.fen;
  if (fen == "startpos") fen.clear();

  const std::optional<PlacedTag> variant_tag = take_tag("Variant");
  record.variant = variant_tag ? &variant_named(variant_tag->value) : options_.variant;
  variant_is_assumed_ = record.variant == nullptr && fen.empty();
  if (record.variant == nullptr) record.variant = &variant_that_takes(fen, options_.rules);

  if (take_tag("VariantMen") || (record.variant->family == "football" && xboard::has_ball_piece(fen))) {
    xboard_.emplace();
    fen = xboard::translate_fen(*record.variant, fen);
  }

  OptionValues rules = options_.rules;
  for (const OptionSpec& rule : record.variant->rule_options) {
    if (const auto tag = take_tag(rule.name)) rules[rule.name] = rule.normalise(tag->value);
  }
  if (fen_tag) line_ = fen_tag->line;
  std::vector<Message> warnings;
  game_ = new_game(*record.variant, fen, rules, &warnings);
  for (const Message& warning : warnings) warn(warning.text());
  record.rules = game_->rules();
  record.fen = game_->first_fen();
}

bool GameBuilder::ready() {
  if (in_movetext()) return read_.ok();
  lines_.push_back(&read_.record.line);
  const std::int64_t line = line_;
  try {
    set_up();
  } catch (const InputError& error) {
    fail(error.what());
  }
  line_ = line;
  read_.record.tags.assign(tags_.begin(), tags_.end());
  return read_.ok();
}

void GameBuilder::add_number(int number) {
  if (ready() && !in_variation()) written_number_ = number;
}

/// A number out of step shows that a post was missed or quoted twice, even where the moves stay legal.
void GameBuilder::check_number() {
  const std::optional<int> written = std::exchange(written_number_, std::nullopt);
  if (!written || in_variation()) return;
  const int offset = *written - game_->move_number();
  const int expected = numbering_offset_.value_or(read_.record.fen == game_->variant().start_fen ? 0 : offset);
  if (offset != expected) {
    warn(fmt::format("move {} is numbered {}", std::int64_t{game_->move_number()} + expected, *written));
  }
  numbering_offset_ = offset;
}

void GameBuilder::refuse_move(std::string_view text, std::string_view reason) {
  fail(fmt::format("{}{} {}: {}{}", game_->move_number(), game_->side_to_move() == Color::white ? "." : "...",
                   quote(text), reason, variant_is_assumed_ ? " (read as chess, since no variant is named)" : ""));
}

void GameBuilder::record_move(Move move) {
  if (options_.replay) game_->play(move);
  lines_.back()->moves.push_back({move});
  add_comment(std::exchange(comment_on_turn_, ""));
}

void GameBuilder::play(std::string_view text) {
  if (++plies_ > max_game_plies) return fail(fmt::format("the game is longer than {} plies", max_game_plies));
  if (!options_.replay) return record_move({});
  try {
    if (!xboard_) {
      const Move move = read_typed_move(*game_, text, options_.letters);
      check_number();
      record_move(move);
    } else if (const std::optional<Move> move = xboard_->read(*game_, text)) {
      record_move(*move);
    }
  } catch (const InputError& error) {
    refuse_move(text, error.what());
  }
}

void GameBuilder::add_move(std::string_view text) {
  if (!ready()) return;
  // Only a turn of several steps has commas in it. Elsewhere they stand between moves.
  if (text.find(',') == std::string_view::npos || game_->view().ball != Square::none) return play(text);
  for (const std::string_view part : split(text, ',')) {
    if (read_.ok()) play(part);
  }
}

bool GameBuilder::is_legal(std::string_view text) {
  try {
    return ready() && options_.replay && read_typed_move(*game_, text, options_.letters);
  } catch (const InputError&) {
    return false;
  }
}

void GameBuilder::add_mark(Mark mark) {
  if (!ready() || lines_.back()->moves.empty()) return;
  std::vector<Mark>& marks = lines_.back()->moves.back().marks;
  if (std::find(marks.begin(), marks.end(), mark) == marks.end()) marks.push_back(mark);
}

void GameBuilder::add_comment(std::string_view text) {
  if (!ready()) return;
  Line& line = *lines_.back();
  if (line.moves.empty() && xboard::is_diagram(text)) return;
  const bool in_turn = xboard_ && xboard_->in_turn();
  std::string& comment = in_turn ? comment_on_turn_ : line.moves.empty() ? line.comment : line.moves.back().comment;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    comment.append(comment.empty() ? "" : " ").append(word);
  }
}

void GameBuilder::open_variation() {
  if (!ready()) return;
  if (xboard_ && game_->view().ball != Square::none)
    return fail("variations in XBoard's football plies cannot be read");
  if (lines_.back()->moves.empty()) return fail("a variation comes before any move that it could replace");
  if (lines_.size() > max_variation_depth) {
    return fail(fmt::format("variations are nested more than {} deep", max_variation_depth));
  }
  if (options_.replay) game_->undo();
  lines_.push_back(&lines_.back()->moves.back().variations.emplace_back());
}

void GameBuilder::close_variation() {
  if (!ready()) return;
  if (!in_variation()) return fail("')' closes no variation");
  const std::size_t plies = lines_.back()->moves.size();
  const std::string comment = lines_.back()->comment;
  lines_.pop_back();
  RecordedMove& replaced = lines_.back()->moves.back();
  if (plies == 0) {
    replaced.variations.pop_back();
    add_comment(comment);
  }
  if (!options_.replay) return;
  for (std::size_t ply = 0; ply < plies; ++ply) game_->undo();
  game_->play(replaced.move);
}

Result GameBuilder::settle_result(std::optional<Result> ending) {
  if (ending && tagged_result_ && *ending != *tagged_result_ && *tagged_result_ != Result::undecided) {
    warn(fmt::format("the Result tag says {}, but the moves end in {}", result_text(*tagged_result_),
                     result_text(*ending)));
  }
  const std::optional<Result> stated =
      ending.value_or(Result::undecided) != Result::undecided || !tagged_result_ ? ending : tagged_result_;
  if (!read_.ok() || !options_.replay) return stated.value_or(Result::undecided);
  const Status status = game_->status();
  if (!stated || (*stated == Result::undecided && status.is_mate)) return status.result;
  if (status.is_mate && *stated != status.result) {
    warn(fmt::format("the result is given as {}, but by the rules it is {}", result_text(*stated),
                     result_text(status.result)));
  }
  return *stated;
}

ReadGame GameBuilder::finish(std::optional<Result> result) {
  if (ready() && in_variation()) fail("a variation is never closed");
  try {
    if (const auto move = read_.ok() && xboard_ ? xboard_->finish(*game_) : std::nullopt) record_move(*move);
  } catch (const InputError& error) {
    fail(error.what());
  }
  read_.record.result = settle_result(result);
  return std::move(read_);
}

}  // namespace gambeta::records
