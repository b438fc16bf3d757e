#include "bench/training/game_file.hpp"

#include "engine/records/reader.hpp"
#include "variants/board/bytes.hpp"
#include "variants/defined/variant_file.hpp"
#include "variants/registry.hpp"

namespace gambeta::training {
namespace {

constexpr std::string_view magic = "GAMBETAG";
/// Moves are stored as the engine encodes them, so a new encoding needs a new version.
constexpr std::uint32_t format_version = 1;
constexpr std::uint32_t largest_block = 8 << 20;

std::string as_block(std::string_view body) {
  return ByteWriter{}.put_text(body).put(static_cast<std::uint32_t>(digest_of(body))).bytes;
}

std::string read_bytes(std::istream& input, std::size_t count) {
  std::string bytes(count, '\0');
  input.read(bytes.data(), std::ssize(bytes));
  bytes.resize(input.gcount());
  return bytes;
}

}  // namespace

std::string TrainingGame::write() const {
  ByteWriter body;
  body.put(number).put(result).put_text(fen);
  for (const auto& [move, score] : moves)
    body.put(move.from()).put(move.to()).put(move.detail()).put(static_cast<std::int16_t>(score));
  return as_block(body.bytes);
}

TrainingGame TrainingGame::read(std::string_view body) {
  ByteReader reader(body);
  TrainingGame game{reader.take<std::uint32_t>(), reader.take<Result>(), std::string(reader.take_text())};
  while (!reader.rest().empty()) {
    game.moves.push_back(
        {Move{reader.take<Square>(), reader.take<Square>(), reader.take<std::uint8_t>()}, reader.take<std::int16_t>()});
  }
  return game;
}

std::string file_header(const AnyGame& model, std::string_view settings) {
  ByteWriter body;
  body.put_text(model.variant().name).put_text(model.variant().definition).put_text(settings);
  for (const auto& [name, value] : model.rules()) body.put_text(name).put_text(value);
  return ByteWriter{std::string(magic)}.put(format_version).bytes + as_block(body.bytes);
}

bool GameFileReader::is_game_file(const std::string& path) {
  std::ifstream input(path, std::ios::binary);
  return read_bytes(input, magic.size()) == magic;
}

GameFileReader::GameFileReader(const std::string& path) : path_(path), input_(path, std::ios::binary) {
  std::uint32_t version = 0;
  const std::string preamble = read_bytes(input_, magic.size() + sizeof(version));
  if (!preamble.starts_with(magic) || !input_)
    throw InputError(records::located(path, 0, Message("training.not_games")));
  version = ByteReader(std::string_view(preamble).substr(magic.size())).take<std::uint32_t>();
  if (version != format_version)
    throw InputError(records::located(path, 0, Message("file.other_version", version, format_version)));
  const std::optional<std::string> header = next_block();
  if (!header) throw InputError(records::located(path, 0, Message("file.damaged")));

  ByteReader reader(*header);
  const std::string_view name = reader.take_text();
  const std::string_view definition = reader.take_text();
  settings_ = reader.take_text();
  OptionValues rules;
  while (!reader.rest().empty()) {
    const std::string rule(reader.take_text());
    rules[rule] = reader.take_text();
  }
  model_ = new_game(definition.empty() ? find_variant(name) : *read_definition(definition), {}, rules);
}

std::optional<std::string> GameFileReader::next_block() {
  const std::string length = read_bytes(input_, sizeof(std::uint32_t));
  if (!input_) return std::nullopt;
  const auto size = ByteReader(length).take<std::uint32_t>();
  const std::string block = length + read_bytes(input_, std::min(size, largest_block) + sizeof(std::uint32_t));
  if (!input_ && size <= largest_block) return std::nullopt;
  const std::string body = block.substr(length.size(), size);
  if (as_block(body) != block) throw InputError(records::located(path_, 0, Message("file.damaged")));
  whole_bytes_ = input_.tellg();
  return body;
}

std::optional<TrainingGame> GameFileReader::next() {
  const std::optional<std::string> body = next_block();
  return body ? std::optional(TrainingGame::read(*body)) : std::nullopt;
}

}  // namespace gambeta::training
