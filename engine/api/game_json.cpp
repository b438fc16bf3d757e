#include "engine/api/game_json.hpp"

#include <algorithm>

#include "engine/api/limits.hpp"
#include "engine/core/options.hpp"
#include "engine/records/definition_tag.hpp"
#include "engine/records/reader.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::api {
namespace {

const std::string& as_text(const Json& value) { return value.get_ref<const std::string&>(); }

void count_plies(std::size_t& total, std::size_t more) {
  total += more;
  if (total > max_plies) throw InputError(Message("api.too_many_plies", max_plies));
}

Move play(AnyGame& game, const std::string& text) {
  try {
    const Move move = game.read_move(text);
    game.play(move);
    return move;
  } catch (const InputError& error) {
    throw InputError(Message("api.at_ply", game.moves().size() + 1, quote(text), error.message()));
  }
}

void take_back(AnyGame& game, std::size_t plies) {
  for (; plies > 0; --plies) game.undo();
}

Result read_result(std::string_view text) {
  for (const Result result : {Result::undecided, Result::white_wins, Result::black_wins, Result::draw}) {
    if (text.empty() || text == result_text(result)) return result;
  }
  throw InputError(Message("api.bad_result", quote(text)));
}

std::vector<records::Mark> marks_in(const Json& move, const char* name) {
  std::vector<records::Mark> marks;
  for (const Json& mark : list_in(move, name)) {
    if (!mark.is_number_unsigned() || mark.get<std::uint64_t>() > 255) throw InputError(Message("api.bad_mark"));
    marks.push_back(static_cast<records::Mark>(mark.get<int>()));
  }
  return marks;
}

records::Variation read_line(const Json& written, AnyGame& game, std::size_t depth, std::size_t& plies) {
  if (depth > records::max_variation_depth) {
    throw InputError(Message("api.too_deep", records::max_variation_depth));
  }
  count_plies(plies, list_in(written, "moves").size());
  records::Variation line{
      .comment = text_in(written, "comment"), .moves = {}, .afterword = text_in(written, "afterword")};
  for (const Json& move : list_in(written, "moves")) {
    records::RecordedMove played{.marks = marks_in(move, "marks"),
                                 .comment = text_in(move, "comment"),
                                 .marks_before = marks_in(move, "marksBefore")};
    for (const Json& other : list_in(move, "variations")) {
      played.variations.push_back(read_line(other, game, depth + 1, plies));
    }
    played.move = play(game, text_in(move, "uci"));
    line.moves.push_back(std::move(played));
  }
  take_back(game, line.moves.size());
  return line;
}

Json line_json(const records::Variation& line, AnyGame& game, std::size_t& plies) {
  count_plies(plies, line.moves.size());
  Json moves = Json::array();
  for (const records::RecordedMove& played : line.moves) {
    Json move = move_json(game, played.move);
    if (!played.comment.empty()) move["comment"] = played.comment;
    for (const records::Mark mark : played.marks_before) move["marksBefore"].push_back(static_cast<int>(mark));
    for (const records::Mark mark : played.marks) move["marks"].push_back(static_cast<int>(mark));
    for (const records::Variation& other : played.variations)
      move["variations"].push_back(line_json(other, game, plies));
    moves.push_back(std::move(move));
    game.play(played.move);
  }
  take_back(game, line.moves.size());
  return {{"comment", line.comment}, {"moves", std::move(moves)}, {"afterword", line.afterword}};
}

}  // namespace

std::string dump(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

void refuse_request(const Json::exception& error) {
  constexpr std::size_t longest = 200;
  // It starts with such as "[json.exception.type_error.302] ".
  const std::string_view message = error.what();
  throw InputError(Message("api.bad_request", message.substr(message.find(' ') + 1, longest)));
}

const Json& member(const Json& object, const char* name) {
  static const Json null;
  const auto found = object.find(name);
  return found == object.end() ? null : *found;
}

std::string text_in(const Json& object, const char* name) {
  const Json& value = member(object, name);
  if (value.is_null()) return "";
  if (!value.is_string()) throw InputError(Message("api.not_text", name));
  return as_text(value);
}

bool is_on(const Json& object, const char* name) {
  const Json& value = member(object, name);
  return !value.is_null() && value.get<bool>();
}

std::optional<std::int64_t> number_in(const Json& object, const char* name, std::int64_t min, std::int64_t max) {
  const Json& value = member(object, name);
  if (value.is_null()) return std::nullopt;
  if (!value.is_number_integer() || value.get<std::int64_t>() < min || value.get<std::int64_t>() > max) {
    throw InputError(Message("api.not_a_number", name, min, max));
  }
  return value.get<std::int64_t>();
}

const Json::array_t& list_in(const Json& object, const char* name) {
  static const Json::array_t none;
  const Json& value = member(object, name);
  if (value.is_null()) return none;
  if (!value.is_array()) throw InputError(Message("api.not_a_list", name));
  return value.get_ref<const Json::array_t&>();
}

std::string read_text(const Json& request) {
  std::string text = text_in(request, "text");
  for (const Json& byte : list_in(request, "bytes")) {
    if (!byte.is_number_unsigned() || byte.get<std::uint64_t>() > 255) throw InputError(Message("api.bad_byte"));
    text += static_cast<char>(byte.get<int>());
  }
  return text;
}

std::shared_ptr<const Variant> read_variant(const Json& request) {
  const std::string definition = text_in(request, "definition");
  if (!definition.empty()) return variant_defined_by(definition);
  return find_variant(text_in(request, "variant")).shared_from_this();
}

OptionValues read_rules(const Json& request) {
  OptionValues rules;
  const Json& given = member(request, "rules");
  if (given.is_null()) return rules;
  if (!given.is_object()) throw InputError(Message("api.bad_rules"));
  for (const auto& [name, value] : given.get_ref<const Json::object_t&>()) {
    const OptionSpec& option = find_option(name);
    if (!is_rule_option(option.name)) throw InputError(Message("api.not_a_rule", option.name));
    rules[option.name] = option.normalise(value.is_structured() ? ""
                                          : value.is_string()   ? as_text(value)
                                                                : dump(value));
  }
  return rules;
}

records::Letters read_letters(const Json& request) {
  const std::string name = text_in(request, "letters");
  return name.empty() ? records::Letters::english : records::find_letters(name);
}

std::unique_ptr<AnyGame> read_game(const Json& request, std::vector<Message>* warnings) {
  const std::string fen = text_in(request, "fen");
  auto game = new_game(*read_variant(request), trim(fen), read_rules(request), warnings);
  std::size_t plies = 0;
  count_plies(plies, list_in(request, "moves").size());
  for (const Json& move : list_in(request, "moves")) play(*game, move.get<std::string>());
  return game;
}

Square read_square(const Json& object, const char* name, const Variant& variant) {
  const std::string text = text_in(object, name);
  std::string_view rest = text;
  const std::optional<Square> square = take_square(rest, variant.files, variant.ranks);
  if (!square || !rest.empty()) throw InputError(Message("api.no_square", quote(text)));
  return *square;
}

std::vector<Step> read_steps(const Json& request, const Variant& variant) {
  constexpr std::size_t most_steps = 10;
  if (list_in(request, "steps").size() > most_steps) throw InputError(Message("api.too_many_steps"));
  std::vector<Step> steps;
  for (const Json& step : list_in(request, "steps")) {
    const std::string promotion = text_in(step, "promotion");
    steps.push_back({read_square(step, "from", variant), read_square(step, "to", variant), is_on(step, "kick"),
                     promotion.empty() ? '\0' : upper_case(promotion.front())});
  }
  return steps;
}

void read_tags(const Json& request, records::Record& record) {
  if (list_in(request, "tags").size() > records::max_tags) {
    throw InputError(Message("api.too_many_tags", records::max_tags));
  }
  std::vector<std::string_view> of_the_game{"Variant", records::definition_tag, "SetUp", "FEN"};
  for (const auto& [rule, value] : record.rules) of_the_game.push_back(rule);
  for (const Json& tag : list_in(request, "tags")) {
    const std::string name = text_in(tag, "name");
    const auto is_named = [&](std::string_view known) { return equal_ignoring_case(known, name); };
    if (std::ranges::any_of(of_the_game, is_named)) throw InputError(Message("api.own_tag", quote(name)));
    if (is_named("Result")) {
      record.result = read_result(text_in(tag, "value"));
    } else {
      record.set_tag(name, text_in(tag, "value"));
    }
  }
}

records::Record read_record(const Json& request) {
  const auto game = read_game(request);
  if (!game->moves().empty()) throw InputError(Message("api.moves_in_record"));
  records::Record record = records::Record::of(*game);
  std::size_t plies = 0;
  record.line = read_line(member(request, "line"), *game, 0, plies);
  const Result stated = read_result(text_in(request, "result"));
  record.result = stated == Result::undecided ? record.replay()->status().result : stated;
  read_tags(request, record);
  return record;
}

std::string own_definition(const Variant& variant) {
  const auto is_it = [&](const Variant* built_in) { return is_same_game(*built_in, variant); };
  return std::ranges::any_of(all_variants(), is_it) ? "" : variant.definition;
}

std::string side_name(Color side) { return lower_case(color_name(side)); }

Json square_json(Square square) { return square == Square::none ? Json() : Json(square_name(square)); }

Json letter_json(char letter) { return letter == 0 ? Json() : Json(std::string(1, letter)); }

Json steps_json(const std::vector<Step>& steps) {
  Json list = Json::array();
  for (const Step& step : steps) {
    Json item{{"from", square_name(step.from)}, {"to", square_name(step.to)}};
    if (step.is_kick) item["kick"] = true;
    if (step.promotion != 0) item["promotion"] = letter_json(step.promotion);
    list.push_back(std::move(item));
  }
  return list;
}

Json move_json(const AnyGame& game, Move move) {
  return {{"uci", game.uci(move)},
          {"san", game.san(move)},
          {"side", side_name(game.side_to_move())},
          {"number", game.move_number()}};
}

Json moves_json(const AnyGame& game, const std::vector<Move>& moves) {
  const auto position = game.clone();
  Json list = Json::array();
  for (const Move move : moves) {
    list.push_back(move_json(*position, move));
    position->play(move);
  }
  return list;
}

Json record_json(const records::Record& record) {
  Json tags = Json::array();
  for (const records::Tag& tag : record.tags) tags.push_back({{"name", tag.name}, {"value", tag.value}});
  const auto game = record.start();
  std::size_t plies = 0;
  return {{"variant", record.variant->name},
          {"definition", own_definition(*record.variant)},
          {"rules", game->rules()},
          {"fen", game->first_fen()},
          {"tags", std::move(tags)},
          {"result", result_text(record.result)},
          {"line", line_json(record.line, *game, plies)}};
}

}  // namespace gambeta::api
