#include "engine/records/builder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/records/definition_tag.hpp"
#include "engine/records/marks.hpp"
#include "engine/records/typography.hpp"
#include "engine/records/xboard/dialect.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {
namespace {

/// Of each kind, so that a long run of one cannot hide another.
constexpr int max_notices = 20;
/// Keeps a result that PGN cannot spell.
constexpr std::string_view written_result_tag = "WrittenResult";

const Variant& variant_named(std::string_view name, const DefinedVariants& defined) {
  for (const auto& variant : defined) {
    if (equal_ignoring_case(variant->name, trim(name))) return *variant;
  }
  std::string bare = lower_case(plain_text(name));
  std::erase_if(bare, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  constexpr std::array<std::string_view, 6> standard{"standard", "normal",    "orthodox",
                                                     "regular",  "classical", "fromposition"};
  if (std::ranges::find(standard, bare) != standard.end()) return xboard::standard_variant();
  for (const Variant* variant : all_variants()) {
    if (variant->name == bare) return *variant;
  }
  return find_variant(name, defined);
}

constexpr int perfect_fit = 1000;

/// For a FEN that the variant refuses: how many of its ranks have the right length, and how many only known letters.
int fit_of(const Variant& variant, std::string_view fen, const OptionValues& rules) {
  try {
    new_game(variant, fen, rules);
    return perfect_fit;
  } catch (const InputError&) {
    const std::vector<std::string_view> ranks = split(split(trim(fen), ' ').front(), '/');
    int fit = std::ssize(ranks) == variant.ranks ? 1 : 0;
    for (const std::string_view rank : ranks) {
      int length = 0;
      int gap = 0;
      bool is_known = true;
      for (const char c : rank) {
        length += is_digit(c) ? 0 : gap + 1;
        gap = is_digit(c) ? std::min(10 * gap + (c - '0'), 100) : 0;
        is_known &=
            is_digit(c) || variant.piece(upper_case(c)) != nullptr || variant.start_fen.find(c) != std::string::npos;
      }
      fit += 2 * static_cast<int>(length + gap == variant.files) + static_cast<int>(is_known);
    }
    return std::min(fit, perfect_fit - 1);
  }
}

}  // namespace

void GameBuilder::fail(const Message& reason, std::optional<std::int64_t> line) {
  if (!read_.ok()) return;
  read_.fault_line = line.value_or(line_);
  read_.fault = located(name_, read_.fault_line, reason);
}

void GameBuilder::warn(const Message& reason, std::optional<std::int64_t> line) {
  const auto is_alike = [&](const Message& notice) { return notice.arguments().back().code() == reason.code(); };
  if (read_.ok() && std::ranges::count_if(read_.notices, is_alike) < max_notices)
    read_.notices.push_back(located(name_, line.value_or(line_), reason));
}

bool GameBuilder::belongs_to_next_game(const Tag& tag) const {
  const auto is_event = [](const Tag& other) { return equal_ignoring_case(other.name, "Event"); };
  if (in_movetext() || !is_event(tag)) return in_movetext();
  return std::ranges::any_of(tags_, is_event) && (tags_.size() > 1 || tags_.front().value != tag.value);
}

void GameBuilder::add_tag(Tag tag) {
  if (tags_.size() >= max_tags) return fail(Message("record.many_tags", max_tags));
  const auto known =
      std::ranges::find_if(tags_, [&](const Tag& other) { return equal_ignoring_case(other.name, tag.name); });
  if (known == tags_.end()) return read_.ok() ? tags_.push_back({std::move(tag), line_}) : void();
  if (known->value == tag.value || tag.value.empty() || tag.value == "?") return;
  const bool is_blank = known->value.empty() || known->value == "?";
  if (!is_blank) warn(Message("record.two_tags", quote(tag.name)));
  known->value.replace(0, is_blank ? known->value.size() : 0, "").append(is_blank ? "" : "; ").append(tag.value);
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

std::shared_ptr<const Variant> GameBuilder::tagged_variant() {
  std::shared_ptr<const Variant> variant;
  if (const std::optional<PlacedTag> tag = take_tag(definition_tag)) {
    try {
      variant = variant_defined_by(definition_from_tag(tag->value));
    } catch (const InputError& error) {
      throw InputError(Message("list.colon", definition_tag, error.message()));
    }
  }
  const std::optional<PlacedTag> tag = take_tag("Variant");
  if (!tag) return variant;
  if (!variant) {
    DefinedVariants known = options_.defined;
    const bool is_defined = options_.variant != nullptr && !options_.variant->definition.empty();
    if (is_defined && known.empty()) known.push_back(options_.variant->shared_from_this());
    return variant_named(tag->value, known).shared_from_this();
  }
  if (!equal_ignoring_case(trim(tag->value), variant->name) && !equal_ignoring_case(trim(tag->value), variant->title))
    throw InputError(Message("record.other_definition", quote(tag->value), quote(variant->name)));
  return variant;
}

const Variant& GameBuilder::choose_variant(std::string_view fen) {
  if (options_.variant != nullptr && !options_.guess_variant) return *options_.variant;
  const bool is_pgn = std::ranges::any_of(tags_, [](const Tag& tag) { return equal_ignoring_case(tag.name, "Event"); });
  const Variant* best = guess_ != nullptr                        ? guess_
                        : options_.variant != nullptr && !is_pgn ? options_.variant
                                                                 : &xboard::standard_variant();
  read_.variant_is_assumed = fen.empty();
  int best_fit = fen.empty() ? perfect_fit : fit_of(*best, fen, options_.rules);
  for (const Variant* variant : all_variants_and(options_.defined)) {
    const int fit = best_fit < perfect_fit ? fit_of(*variant, fen, options_.rules) : 0;
    if (fit > best_fit) best = variant;
    best_fit = std::max(best_fit, fit);
  }
  return *best;
}

void GameBuilder::set_up() {
  Record& record = read_.record;
  take_tag("SetUp");
  if (const auto result = take_tag("Result")) tagged_result_ = trim(plain_text(result->value));
  const std::optional<PlacedTag> fen_tag = take_tag("FEN");
  std::string fen = fen_tag ? fen_tag->value : options_.fen;
  if (fen == "startpos") fen.clear();

  record.variant = tagged_variant();
  if (!record.variant) record.variant = choose_variant(fen).shared_from_this();
  if (take_tag("VariantMen") || xboard::has_ball_piece(*record.variant, fen)) {
    xboard_.emplace();
    fen = xboard::read_saved_fen(*record.variant, fen);
  }

  OptionValues rules = options_.rules;
  for (const OptionSpec& rule : record.variant->rule_options) {
    if (const auto tag = take_tag(rule.name)) rules[rule.name] = rule.normalise(tag->value);
  }
  if (const auto tag = take_tag(chess960_option)) rules[std::string(chess960_option)] = lower_case(trim(tag->value));
  if (fen_tag) line_ = fen_tag->line;
  std::vector<Message> warnings;
  game_ = start_game(*record.variant, fen, rules, warnings);
  for (const Message& warning : warnings) warn(warning);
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
    fail(error.message());
  }
  line_ = line;
  read_.record.tags.assign(tags_.begin(), tags_.end());
  return read_.ok();
}

/// A number out of step shows that a post was missed or quoted twice, even where the moves stay legal.
void GameBuilder::check_number(int written) {
  const int offset = written - game_->move_number();
  const int expected = numbering_offset_.value_or(read_.record.fen == game_->variant().start_fen ? 0 : offset);
  if (offset != expected) {
    warn(Message("record.misnumbered", std::int64_t{game_->move_number()} + expected, written));
  }
  numbering_offset_ = offset;
}

void GameBuilder::record_move(Move move) {
  if (options_.replay) game_->play(move);
  lines_.back()->moves.push_back({.move = move, .marks_before = std::exchange(marks_before_, {})});
  after_variation_ = false;
  if (!in_variation()) suggested_result_.reset();
  if (!comment_on_turn_.empty()) add_comment(std::exchange(comment_on_turn_, ""));
}

std::optional<Message> GameBuilder::try_move(std::string_view text, const std::optional<Token>& number) {
  if (ready() && ++plies_ > max_game_plies) fail(Message("move.game_too_long", max_game_plies));
  if (!read_.ok()) return std::nullopt;
  try {
    if (!options_.replay) {
      record_move({});
    } else if (!xboard_) {
      // A novelty's N may cling to its move.
      const bool is_novelty = text.size() > 2 && text.back() == 'N' && text[text.size() - 2] != '=' &&
                              !is_legal(text) && is_legal(text.substr(0, text.size() - 1));
      const Move move = read_typed_move(*game_, text.substr(0, text.size() - (is_novelty ? 1 : 0)), options_.letters);
      if (number && !in_variation()) check_number(number->value);
      record_move(move);
      if (is_novelty) add_mark(static_cast<Mark>(novelty_glyph), false);
    } else if (const std::optional<Move> move = xboard_->read(*game_, text)) {
      record_move(*move);
    }
    return std::nullopt;
  } catch (const InputError& error) {
    const Message refusal(
        "record.refused_move",
        fmt::format("{}{}", game_->move_number(), game_->side_to_move() == Color::white ? "." : "..."), quote(text),
        error.message());
    return read_.variant_is_assumed && !in_variation()
               ? Message("record.assumed_variant", refusal, game_->variant().name)
               : refusal;
  }
}

std::optional<Move> GameBuilder::read_in(const AnyGame& game, std::string_view text) const {
  return try_typed_move(game, text, options_.letters);
}

void GameBuilder::take_back() {
  const std::string comment = lines_.back()->moves.back().comment;
  lines_.back()->moves.pop_back();
  game_->undo();
  after_variation_ = false;
  add_comment(comment);
}

void GameBuilder::add_mark(Mark mark, bool follows_number) {
  if (!ready()) return;
  std::vector<Mark>& marks =
      follows_number || lines_.back()->moves.empty() ? marks_before_ : lines_.back()->moves.back().marks;
  if (std::ranges::find(marks, mark) == marks.end()) marks.push_back(mark);
}

void GameBuilder::suggest_result(Result result) {
  if (ready()) suggested_result_ = result == Result::undecided ? win_for(~game_->side_to_move()) : result;
}

void GameBuilder::add_comment(std::string_view text) {
  if (!ready()) return;
  Variation& line = *lines_.back();
  if (line.moves.empty() && xboard::is_diagram(text)) return;
  const bool in_turn = xboard_ && xboard_->in_turn();
  std::string& comment = in_turn              ? comment_on_turn_
                         : line.moves.empty() ? line.comment
                         : after_variation_   ? line.moves.back().variations.back().afterword
                                              : line.moves.back().comment;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) {
    comment.append(comment.empty() ? "" : " ").append(word);
  }
}

bool GameBuilder::open_variation() {
  if (ready() && lines_.size() > max_variation_depth) fail(Message("record.deep_variation", max_variation_depth));
  if (!read_.ok()) return true;
  // XBoard's variations in football replace plies, which are parts of turns.
  if (lines_.back()->moves.empty() || (xboard_ && game_->variant().kicks_a_turn > 0)) return false;
  if (options_.replay) game_->undo();
  lines_.push_back(&lines_.back()->moves.back().variations.emplace_back());
  after_variation_ = false;
  return true;
}

void GameBuilder::close_variation() {
  if (!ready()) return;
  if (!in_variation()) return fail(Message("record.stray_bracket"));
  const std::size_t plies = lines_.back()->moves.size();
  const std::string comment = lines_.back()->comment;
  lines_.pop_back();
  RecordedMove& replaced = lines_.back()->moves.back();
  marks_before_.clear();
  if (plies == 0) replaced.variations.pop_back();
  after_variation_ = !replaced.variations.empty();
  if (plies == 0) add_comment(comment);
  if (!options_.replay) return;
  for (std::size_t ply = 0; ply < plies; ++ply) game_->undo();
  game_->play(replaced.move);
}

std::optional<Result> GameBuilder::read_result(const std::string& spelling) {
  const std::optional<Result> result = result_named(spelling);
  if (spelling.empty() || (result && !is_forfeit(spelling)) || read_.record.tag(written_result_tag) == spelling)
    return result;
  warn(result ? Message("record.forfeit", spelling, result_text(*result))
              : Message("record.unknown_result", quote(spelling)));
  read_.record.set_tag(written_result_tag, spelling);
  return result;
}

Result GameBuilder::settle_result(const std::string& spelling) {
  const std::optional<Result> tagged = read_result(tagged_result_);
  const std::optional<Result> ending = read_result(spelling);
  const auto is_decided = [](std::optional<Result> result) {
    return result.value_or(Result::undecided) != Result::undecided;
  };
  if (ending && is_decided(tagged) && ending != tagged)
    warn(Message("record.two_results", result_text(*tagged), result_text(*ending)));
  const std::optional<Result> stated = is_decided(ending)   ? ending
                                       : is_decided(tagged) ? tagged
                                       : suggested_result_  ? suggested_result_
                                       : ending             ? ending
                                                            : tagged;
  if (!read_.ok() || !options_.replay) return stated.value_or(Result::undecided);
  const Status status = game_->status();
  if (!stated || (*stated == Result::undecided && status.is_mate)) return status.result;
  if (status.is_mate && *stated != status.result) {
    warn(Message("record.wrong_result", result_text(*stated), result_text(status.result)));
  }
  return *stated;
}

ReadGame GameBuilder::finish(const std::string& result) {
  if (ready() && in_variation()) fail(Message("record.open_variation"));
  try {
    if (const auto move = read_.ok() && xboard_ ? xboard_->finish(*game_) : std::nullopt) record_move(*move);
  } catch (const InputError& error) {
    fail(error.message());
  }
  read_.record.result = settle_result(result);
  return std::move(read_);
}

}  // namespace gambeta::records
