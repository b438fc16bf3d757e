#include "bench/training/game_file.hpp"

#include <cerrno>
#include <system_error>

#include "engine/records/reader.hpp"
#include "variants/board/bytes.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"
#include "variants/royal/piece.hpp"

namespace gambeta::training {
namespace {

constexpr std::string_view magic = "GAMBETAG";
constexpr std::uint32_t format_version = 2;
constexpr std::uint32_t largest_block = 8 << 20;
constexpr std::size_t preamble_bytes = magic.size() + sizeof(format_version);

/// A game's gap shares a byte with its result. In version 1 it is always 0.
constexpr int gap_unit = 16;

// A file numbers the squares in its own way, whatever the mailbox's shape.
constexpr int stored_a1 = 32;
constexpr int stored_stride = 12;

std::uint8_t stored(Square square) {
  return square == Square::none ? 0 : stored_a1 + rank_of(square) * stored_stride + file_of(square);
}

Square square_from(std::uint8_t byte) {
  const int number = byte - stored_a1;
  return number < 0 || number >= stored_stride * max_ranks ? Square::none
                                                           : square_at(number % stored_stride, number / stored_stride);
}

/// A file has en passant and the highest bit of a promotion's kind the other way round.
std::uint8_t with_bits_swapped(std::uint8_t detail) {
  constexpr unsigned swapped = royal::en_passant_detail | royal::kind_codes / 2U;
  const bool differ = std::has_single_bit(detail & swapped) && (detail & royal::return_detail) == 0;
  return differ ? detail ^ swapped : detail;
}

std::string as_block(std::string_view body) {
  return ByteWriter{}.put_text(body).put(static_cast<std::uint32_t>(digest_of(body))).bytes;
}

std::string read_bytes(std::istream& input, std::size_t count) {
  std::string bytes(count, '\0');
  input.read(bytes.data(), std::ssize(bytes));
  bytes.resize(input.gcount());
  return bytes;
}

/// The body of the block that these bytes start with, if it is whole and sound.
std::optional<std::string_view> body_of(std::string_view bytes) {
  if (bytes.size() < 2 * frame_bytes) return std::nullopt;
  ByteReader reader(bytes);
  if (ByteReader(bytes).take<std::uint32_t>() > bytes.size() - 2 * frame_bytes) return std::nullopt;
  const std::string_view body = reader.take_text();
  return reader.take<std::uint32_t>() == static_cast<std::uint32_t>(digest_of(body)) ? std::optional(body)
                                                                                     : std::nullopt;
}

/// Every game depends on the header, so it is worth seeking the one bit that spoils its checksum. Gives the byte that
/// was mended.
std::optional<std::size_t> mend_one_bit(std::string& block) {
  for (std::size_t at = 0; at < block.size(); ++at) {
    const char stored = block[at];
    for (unsigned bit = 1; bit <= 0x80U; bit *= 2) {
      block[at] = static_cast<char>(static_cast<unsigned char>(stored) ^ bit);
      if (body_of(block)) return at;
    }
    block[at] = stored;
  }
  return std::nullopt;
}

/// So few places pass this test that a search through damage seldom needs a checksum.
bool has_game_shape(ByteReader reader) {
  constexpr std::uint32_t bytes_a_move = 5;
  const std::uint64_t size = reader.take<std::uint32_t>();
  const auto number = reader.take<std::uint32_t>();
  const auto result = reader.take<Result>();
  const std::uint64_t before_moves = sizeof(number) + sizeof(result) + frame_bytes + reader.take<std::uint32_t>();
  return size <= largest_block && number < most_games && before_moves <= size &&
         (size - before_moves) % bytes_a_move == 0;
}

}  // namespace

std::string TrainingGame::write(const Variant& variant) const {
  ByteWriter body;
  body.put(number).put(static_cast<std::int8_t>(gap * gap_unit + static_cast<int>(result))).put_text(fen);
  for (const auto& [move, score] : moves) {
    const std::uint8_t detail =
        variant.kicks_a_turn > 0 ? stored(static_cast<Square>(move.detail())) : with_bits_swapped(move.detail());
    body.put(stored(move.from())).put(stored(move.to())).put(detail).put(static_cast<std::int16_t>(score));
  }
  return as_block(body.bytes);
}

TrainingGame TrainingGame::read(std::string_view body, const Variant& variant) {
  ByteReader reader(body);
  TrainingGame game{.number = reader.take<std::uint32_t>()};
  const auto outcome = reader.take<std::int8_t>();
  game.result = static_cast<Result>(outcome & (gap_unit - 1));
  game.gap = (outcome - static_cast<int>(game.result)) / gap_unit;
  game.fen = reader.take_text();
  while (!reader.rest().empty()) {
    const auto [from, to, byte] = reader.take<std::array<std::uint8_t, 3>>();
    const auto detail =
        variant.kicks_a_turn > 0 ? static_cast<std::uint8_t>(square_from(byte)) : with_bits_swapped(byte);
    game.moves.push_back({Move{square_from(from), square_from(to), detail}, reader.take<std::int16_t>()});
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

GameFileReader::GameFileReader(const std::string& path, Warn warn)
    : path_(path), warn_(std::move(warn)), input_(path, std::ios::binary | std::ios::ate) {
  size_ = input_ ? static_cast<std::uint64_t>(input_.tellg()) : 0;
  try {
    read_header();
  } catch (const InputError& error) {
    throw InputError(records::located(path, 0, error.message()));
  }
}

void GameFileReader::read_header() {
  constexpr std::size_t most_bytes_to_mend = 8192;
  const std::string_view preamble = bytes_at(0, preamble_bytes);
  if (!preamble.starts_with(magic)) throw InputError(Message("training.not_games"));
  const auto version = ByteReader(preamble.substr(magic.size())).take<std::uint32_t>();
  if (version < 1 || version > format_version) throw InputError(Message("file.other_version", version, format_version));
  std::string block(bytes_at(preamble_bytes, largest_block));
  if (!body_of(block)) {
    block.resize(std::min(block.size(), most_bytes_to_mend));
    const std::optional<std::size_t> mended = mend_one_bit(block);
    if (!mended) throw InputError(Message("training.damaged_header", preamble_bytes));
    report(Message("training.mended_header", preamble_bytes + *mended));
  }

  ByteReader reader(ByteReader(block).take_text());
  whole_bytes_ = preamble_bytes + 2 * frame_bytes + reader.rest().size();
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

std::string_view GameFileReader::bytes_at(std::uint64_t offset, std::size_t count) {
  constexpr std::size_t least_window = 1 << 16;
  const auto left = static_cast<std::size_t>(std::min<std::uint64_t>(size_ - offset, largest_block + least_window));
  count = std::min(count, left);
  if (offset < window_start_ || offset + count > window_start_ + window_.size()) {
    input_.seekg(static_cast<std::streamoff>(offset));
    window_ = read_bytes(input_, std::min(count + least_window, left));
    window_start_ = offset;
    // What cannot be read is not known to be damaged, and must not be cut off as if it were.
    if (!input_) throw InputError(Message("file.cannot_read_whole", path_, std::generic_category().message(errno)));
  }
  return std::string_view(window_).substr(offset - window_start_, count);
}

std::optional<std::string_view> GameFileReader::game_at(std::uint64_t offset) {
  static const std::size_t smallest_game = TrainingGame{}.write(model_->variant()).size();
  const std::string_view start = bytes_at(offset, smallest_game);
  if (start.size() < smallest_game || !has_game_shape(ByteReader(start))) return std::nullopt;
  return body_of(bytes_at(offset, ByteReader(start).take<std::uint32_t>() + 2 * frame_bytes));
}

void GameFileReader::report(const Message& message) const { warn_(records::located(path_, 0, message)); }

std::optional<TrainingGame> GameFileReader::next() {
  // A damaged length hides where the next game starts, so every later byte is tried.
  std::uint64_t start = whole_bytes_;
  std::optional<std::string_view> body;
  for (; start < size_; ++start) {
    body = game_at(start);
    if (body) break;
  }
  if (start > whole_bytes_) report(Message("training.damaged_games", whole_bytes_, start - 1));
  if (!body) return std::nullopt;
  whole_bytes_ = start + 2 * frame_bytes + body->size();
  return TrainingGame::read(*body, model_->variant());
}

}  // namespace gambeta::training
