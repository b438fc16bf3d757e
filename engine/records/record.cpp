#include "engine/records/record.hpp"

#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {

Record Record::of(const AnyGame& game) {
  Record record{.variant = game.variant().shared_from_this(), .rules = game.rules(), .fen = game.first_fen()};
  for (const Move move : game.moves()) record.line.moves.push_back({move});
  record.result = game.status().result;
  return record;
}

std::string_view Record::tag(std::string_view name) const {
  for (const Tag& known : tags) {
    if (equal_ignoring_case(known.name, name)) return known.value;
  }
  return {};
}

void Record::set_tag(std::string_view name, std::string value) {
  for (Tag& known : tags) {
    if (!equal_ignoring_case(known.name, name)) continue;
    known.value = std::move(value);
    return;
  }
  tags.push_back({std::string(name), std::move(value)});
}

std::unique_ptr<AnyGame> start_game(const Variant& variant, std::string_view fen, const OptionValues& rules,
                                    std::vector<Message>& warnings) {
  thread_local std::unique_ptr<const AnyGame> last;
  if (!last || &last->variant() != &variant || last->first_fen() != (fen.empty() ? variant.start_fen : fen) ||
      last->rules() != rules_among(rules, variant))
    last = new_game(variant, fen, rules, &warnings);
  return last->clone();
}

std::unique_ptr<AnyGame> Record::start() const {
  std::vector<Message> told_before;
  return start_game(*variant, fen, rules, told_before);
}

std::unique_ptr<AnyGame> Record::replay() const {
  auto game = start();
  for (const RecordedMove& played : line.moves) game->play(played.move);
  return game;
}

}  // namespace gambeta::records
