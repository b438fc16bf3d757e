#include "engine/records/reader.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <sstream>
#include <system_error>

#include "engine/records/game_parser.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {
namespace {

std::unique_ptr<std::istream> open_file(const std::string& path) {
  errno = 0;
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw InputError(located(path, 0, Message("file.unreadable", std::generic_category().message(errno))));
  return file;
}

/// The reading of the same text, as any variant, that gets furthest. Of equals, the first.
Reading best_reading(Script& script, Reading first, const ReadOptions& options) {
  const Variant* const tried = first.game.record.variant.get();
  const Message first_fault = *first.game.fault;
  std::vector<const Variant*> variants = all_variants_and(options.defined);
  std::stable_partition(variants.begin(), variants.end(),
                        [&](const Variant* variant) { return variant == options.variant; });
  std::erase(variants, tried);
  Reading best = std::move(first);
  for (const Variant* variant : variants) {
    std::optional<Reading> other = parse_game(script, best.start, options, variant);
    if (!other || (!other->game.ok() && other->game.record.line.moves.size() <= best.game.record.line.moves.size()))
      continue;
    best = std::move(*other);
    best.game.preferred_fault = first_fault;
    if (best.game.ok()) break;
  }
  return best;
}

}  // namespace

Message located(std::string_view name, std::int64_t line, const Message& message) {
  if (line == 0) return name.empty() ? message : Message("list.colon", name, message);
  return name.empty() ? Message("file.line", line, message) : Message("file.named_line", name, line, message);
}

std::string source_name(const std::string& path) { return path == "-" ? "standard input" : path; }

struct GameReader::State {
  State(std::unique_ptr<std::istream> own_file, std::istream& input, std::string name, ReadOptions given)
      : file(std::move(own_file)), script(input, std::move(name)), options(std::move(given)) {}

  std::unique_ptr<std::istream> file;
  Script script;
  ReadOptions options;
  Script::Place place;
};

GameReader::GameReader(const std::string& path, ReadOptions options) {
  std::unique_ptr<std::istream> file = path == "-" ? nullptr : open_file(path);
  std::istream& input = file ? *file : std::cin;
  state_ = std::make_unique<State>(std::move(file), input, source_name(path), std::move(options));
}

GameReader::GameReader(std::istream& input, std::string name, ReadOptions options)
    : state_(std::make_unique<State>(nullptr, input, std::move(name), std::move(options))) {}

GameReader::~GameReader() = default;

std::optional<ReadGame> GameReader::next() {
  const std::string code_page = state_->script.code_page();
  std::optional<Reading> reading = parse_game(state_->script, state_->place, state_->options);
  if (!reading) return std::nullopt;
  if (state_->options.guess_variant && reading->game.fault && reading->game.variant_is_assumed &&
      reading->can_be_read_again) {
    reading = best_reading(state_->script, std::move(*reading), state_->options);
  }
  if (const Script& script = state_->script; script.code_page() != code_page)
    reading->game.notices.push_back(located(script.name(), 0, Message("file.code_page", script.code_page())));
  state_->place = reading->end;
  return std::move(reading->game);
}

std::vector<ReadGame> read_games(std::string_view text, const ReadOptions& options) {
  std::istringstream input{std::string(text)};
  GameReader reader(input, "", options);
  std::vector<ReadGame> games;
  while (auto game = reader.next()) games.push_back(std::move(*game));
  return games;
}

}  // namespace gambeta::records
