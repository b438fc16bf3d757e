#include "variants/defined/keys.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "variants/board/betza.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/square.hpp"
#include "variants/board/text.hpp"
#include "variants/royal/piece.hpp"

namespace gambeta::defined {
namespace {

constexpr std::size_t longest_title = 80;
constexpr std::size_t longest_piece_name = 30;

[[noreturn]] void refuse_value(std::string_view value, const Message& expected) {
  throw InputError(Message("definition.value", quote(value), expected));
}

int read_number(std::string_view value, int least, int most) {
  const auto number = read_integer(value);
  if (!number || *number < least || *number > most) refuse_value(value, Message("definition.a_number", least, most));
  return static_cast<int>(*number);
}

/// From 0.
int read_file(std::string_view value) {
  const int file =
      value.size() == 1 && !is_digit(value[0])
          ? lower_case(value[0]) - 'a'
          : static_cast<int>(std::clamp<std::int64_t>(read_integer(value).value_or(0), 0, max_files + 1)) - 1;
  if (file < 0 || file >= max_files) refuse_value(value, Message("definition.a_file"));
  return file;
}

int read_choice(std::string_view value, const std::vector<std::string_view>& choices) {
  const auto found = std::ranges::find(choices, lower_case(value));
  if (found == choices.end()) refuse_value(value, Message::literal(fmt::format("{}", fmt::join(choices, " | "))));
  return static_cast<int>(found - choices.begin());
}

bool read_switch(std::string_view value) { return read_choice(value, {"false", "true"}) == 1; }

bool is_printable(std::string_view text) {
  return std::ranges::none_of(text, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; });
}

/// The words of a list, which commas may part too. `-` is the empty list.
std::vector<std::string_view> list_items(std::string_view value) {
  std::vector<std::string_view> items;
  for (const std::string_view part : split(value == "-" ? "" : value, ',')) {
    for (const std::string_view word : split_words(part)) items.push_back(word);
  }
  return items;
}

class KeyReader {
 public:
  KeyReader(Definition& game, const Section& section)
      : game_(game), section_(section), used_(section.settings.size()) {}

  void read() {
    refuse_repeats();
    // Pieces come first, in the file's order, because other keys name them by their letters.
    for (std::size_t index = 0; index < used_.size(); ++index) {
      for (int slot = 0; slot < slots; ++slot) {
        use(index, slot_key(slot), [&](std::string_view value) { define_piece(slot, value); });
      }
    }
    read_board();
    read_pawns();
    read_castling();
    read_endings();
    read_traits();
    for (const std::string_view key : {"variantTemplate", "pieceToCharTable"}) on(key, [](std::string_view) {});
    for (std::size_t index = 0; index < used_.size(); ++index) {
      if (!used_[index]) fail(section_.settings[index], Message("definition.unknown_key"));
    }
  }

 private:
  using Reader = std::function<void(std::string_view)>;

  [[noreturn]] static void fail(const Setting& setting, const Message& cause) {
    throw Finding{setting.line, setting.key, cause};
  }

  void use(std::size_t index, std::string_view key, const Reader& read) {
    const Setting& setting = section_.settings[index];
    if (!equal_ignoring_case(setting.key, key)) return;
    used_[index] = true;
    try {
      read(setting.value);
    } catch (const InputError& error) {
      fail(setting, error.message());
    }
  }

  void on(std::string_view key, const Reader& read) {
    for (std::size_t index = 0; index < used_.size(); ++index) use(index, key, read);
  }

  void refuse_repeats() const {
    std::map<std::string, const Setting*> seen;
    for (const Setting& setting : section_.settings) {
      const Setting* const first = seen.emplace(lower_case(setting.key), &setting).first->second;
      if (first->value != setting.value) fail(setting, Message("definition.repeated_key", first->line));
    }
  }

  void remove_piece(int slot) {
    game_.pieces.erase(slot);
    for (const Color color : both_colors) std::erase(game_.promotions[color], slot);
  }

  void define_piece(int slot, std::string_view value) {
    if (value == "-") return remove_piece(slot);
    const bool is_custom = slot >= first_custom_slot;
    const std::string_view after_letter = value.empty() ? "" : trim(value.substr(1));
    const bool has_betza = after_letter.starts_with(':');
    const char letter = value.empty() ? ' ' : lower_case(value[0]);
    if (!is_lower(letter) || (has_betza ? !is_custom && slot != king_slot : is_custom || !after_letter.empty())) {
      refuse_value(value, Message(is_custom ? "definition.a_custom_piece" : "definition.a_letter"));
    }
    const std::string_view betza = has_betza ? trim(after_letter.substr(1)) : named_pieces[slot].betza;
    read_betza(betza);

    const auto holder = std::ranges::find(game_.pieces, letter, [](const auto& held) { return held.second.letter; });
    if (holder != game_.pieces.end() && holder->first != slot) remove_piece(holder->first);
    PieceDefinition& piece = game_.pieces[slot];
    // Names, traits and values were given to the old letter.
    if (piece.letter != letter) piece = {.letter = letter};
    piece.betza = betza;
  }

  int slot_of(char letter) const {
    for (const auto& [slot, piece] : game_.pieces) {
      if (piece.letter == lower_case(letter)) return slot;
    }
    throw InputError(Message("definition.unknown_letter", quote({&letter, 1})));
  }

  std::vector<int> read_letters(std::string_view value) const {
    std::vector<int> found;
    for (const std::string_view item : list_items(value)) {
      for (const char letter : item) {
        if (std::ranges::count(found, slot_of(letter)) == 0) found.push_back(slot_of(letter));
      }
    }
    return found;
  }

  void read_pairs(std::string_view value, const std::function<void(PieceDefinition&, std::string_view)>& set) {
    for (const std::string_view item : list_items(value)) {
      if (item.size() < 3 || item[1] != ':') refuse_value(item, Message("definition.a_pair"));
      set(game_.pieces[slot_of(item[0])], item.substr(2));
    }
  }

  Region read_region(std::string_view value) const {
    Region region{.written_for = game_.ranks};
    for (const std::string_view item : list_items(value)) {
      const int file = item[0] == '*' ? Region::any : lower_case(item[0]) - 'a';
      const std::int64_t rank = item.substr(1) == "*" ? 0 : read_integer(item.substr(1)).value_or(-1);
      if ((item[0] != '*' && (file < 0 || file >= game_.files)) || (item.substr(1) != "*" && rank < 1) ||
          rank > game_.ranks) {
        refuse_value(item, Message("definition.a_square", game_.files, game_.ranks));
      }
      const Region::Part part{file, static_cast<int>(rank) - 1};
      if (std::ranges::count(region.parts, part) == 0) region.parts.push_back(part);
    }
    return region;
  }

  void read_board() {
    on("title", [&](std::string_view value) {
      if (value.size() > longest_title || !is_printable(value)) {
        refuse_value(value, Message("definition.a_text", longest_title));
      }
      game_.title = value;
    });
    on("maxFile", [&](std::string_view value) { game_.files = read_file(value) + 1; });
    on("maxRank", [&](std::string_view value) { game_.ranks = read_number(value, 1, max_ranks); });
    on("startFen", [&](std::string_view value) { game_.start_fen = value; });
  }

  void read_pawns() {
    const auto read_promotions = [&](std::string_view value) {
      std::vector<int> choices = read_letters(value);
      if (std::ranges::count(choices, pawn_slot) + std::ranges::count(choices, king_slot) > 0) {
        throw InputError(Message("definition.promotion_to_pawn_or_king"));
      }
      return choices;
    };
    on("promotionPieceTypes", [&](std::string_view value) { game_.promotions.items.fill(read_promotions(value)); });
    on("doubleStep", [&](std::string_view value) { game_.double_step = read_switch(value); });
    for (const Color color : both_colors) {
      const std::string side(color_name(color));
      const auto on_region = [&](const std::string& key, ByColor<Region>& regions) {
        on(key + side, [&](std::string_view value) { regions[color] = read_region(value); });
      };
      on("promotionPieceTypes" + side,
         [&](std::string_view value) { game_.promotions[color] = read_promotions(value); });
      on_region("promotionRegion", game_.promotion_region);
      on_region("doubleStepRegion", game_.double_step_region);
      on_region("tripleStepRegion", game_.triple_step_region);
    }
  }

  void read_castling() {
    on("castling", [&](std::string_view value) { game_.castling = read_switch(value); });
    on("castlingRank", [&](std::string_view value) { game_.castling_rank = read_number(value, 1, max_ranks) - 1; });
    for (const int wing : {0, 1}) {
      const std::string key = wing == 0 ? "castlingKingsideFile" : "castlingQueensideFile";
      on(key, [&](std::string_view value) { game_.castling_files[wing] = read_file(value); });
      on(key + "Black", [&](std::string_view value) { game_.black_castling_files[wing] = read_file(value); });
    }
  }

  void read_endings() {
    on("nMoveRule", [&](std::string_view value) { game_.move_rule = read_number(value, 0, 10'000); });
    on("nFoldRule", [&](std::string_view value) {
      game_.fold_rule = read_number(value, 0, 100);
      if (game_.fold_rule == 1) throw InputError(Message("definition.one_fold"));
    });
    on("stalemateValue", [&](std::string_view value) {
      game_.stalemate_value = read_choice(value, {"loss", "draw", "win"}) - 1;
    });
  }

  void read_traits() {
    const auto on_trait = [&](std::string_view key, bool PieceDefinition::*trait) {
      on(key, [&](std::string_view value) {
        const std::vector<int> chosen = read_letters(value);
        for (auto& [slot, piece] : game_.pieces) piece.*trait = std::ranges::count(chosen, slot) > 0;
      });
    };
    on_trait("shieldTypes", &PieceDefinition::shields);
    on_trait("transparencyTypes", &PieceDefinition::opens_lines);
    on_trait("imitatorTypes", &PieceDefinition::imitates);
    on("pieceNames", [&](std::string_view value) {
      read_pairs(value, [](PieceDefinition& piece, std::string_view name) {
        if (name.size() > longest_piece_name || !is_printable(name)) {
          refuse_value(name, Message("definition.a_text", longest_piece_name));
        }
        piece.name = name;
      });
    });
    const auto on_values = [&](std::string_view key, std::optional<int> PieceDefinition::*phase) {
      on(key, [&](std::string_view value) {
        read_pairs(value, [&](auto& piece, std::string_view number) { piece.*phase = read_number(number, 0, 10'000); });
      });
    };
    on_values("pieceValueMg", &PieceDefinition::opening_value);
    on_values("pieceValueEg", &PieceDefinition::ending_value);
  }

  Definition& game_;
  const Section& section_;
  std::vector<bool> used_;
};

void check_pieces(Definition& game, const Section& section) {
  if (!game.pieces.contains(king_slot)) throw finding_at(section, "king", Message("definition.no_king"));
  // The pawn keeps its row of the table even in a game without pawns.
  const int room = royal::max_kinds - (game.pieces.contains(pawn_slot) ? 0 : 1);
  if (std::ssize(game.pieces) > room) {
    throw finding_at(section, slot_key(game.pieces.rbegin()->first),
                     Message("definition.too_many_kinds", game.pieces.size(), room));
  }
  for (const auto& [slot, piece] : game.pieces) {
    if (piece.imitates && (!piece.betza.empty() || slot == king_slot)) {
      throw finding_at(section, "imitatorTypes", Message("definition.imitator_moves", piece.letter));
    }
  }
  for (const Color color : both_colors) {
    std::erase_if(game.promotions[color], [&](int slot) { return !game.pieces.contains(slot); });
  }
}

void warn_of_regions(const Definition& game, const Section& section, std::vector<Finding>& warnings) {
  const auto check = [&](std::string_view key, const Region& region) {
    if (region.written_for == game.ranks || region.parts.empty()) return;
    warnings.push_back(finding_at(section, key, Message("definition.region_unset", region.written_for, game.ranks)));
  };
  if (!game.pieces.contains(pawn_slot)) return;
  // The regions near White's edge mean the same on any board.
  check("promotionRegionWhite", game.promotion_region[Color::white]);
  if (game.double_step) check("doubleStepRegionBlack", game.double_step_region[Color::black]);
  check("tripleStepRegionBlack", game.triple_step_region[Color::black]);
}

}  // namespace

Finding finding_at(const Section& section, std::string_view key, Message cause) {
  const auto setting =
      std::ranges::find_if(section.settings, [&](const Setting& given) { return equal_ignoring_case(given.key, key); });
  return {setting == section.settings.end() ? section.line : setting->line, std::string(key), std::move(cause)};
}

Definition apply_keys(Definition parent, const Section& section, std::vector<Finding>& warnings) {
  Definition game = std::move(parent);
  game.name = section.name;
  game.title.clear();
  KeyReader(game, section).read();
  check_pieces(game, section);
  warn_of_regions(game, section, warnings);
  return game;
}

}  // namespace gambeta::defined
