#include "variants/royal/definition/keys.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "variants/board/betza.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/square.hpp"
#include "variants/board/text.hpp"
#include "variants/royal/army.hpp"
#include "variants/royal/definition/foreign_keys.hpp"

namespace gambeta::royal {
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

int read_value(std::string_view value) { return read_choice(value, {"loss", "draw", "win"}) - 1; }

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
    refuse_repeats_and_blanks();
    // Pieces come first, in the file's order, because other keys name them by their letters.
    for (std::size_t index = 0; index < used_.size(); ++index) {
      for (int slot = 0; slot < slot_count; ++slot) {
        use(index, slot_key(slot), [&](std::string_view value) { define_piece(slot, value); });
      }
    }
    read_board();
    read_pawns();
    read_castling();
    read_endings();
    read_powers();
    read_names_and_values();
    for (const std::string_view key : {"variantTemplate", "pieceToCharTable", "pocketSize"})
      on(key, [](std::string_view) {});
    for (std::size_t index = 0; index < used_.size(); ++index) {
      const Setting& setting = section_.settings[index];
      if (!used_[index] && !is_foreign_and_unset(setting.key, setting.value))
        fail(setting, Message("definition.unknown_key"));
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

  void refuse_repeats_and_blanks() const {
    std::map<std::string, const Setting*> seen;
    for (const Setting& setting : section_.settings) {
      if (setting.value.empty()) fail(setting, Message("definition.empty_value"));
      const Setting* const first = seen.emplace(lower_case(setting.key), &setting).first->second;
      if (first->value != setting.value) fail(setting, Message("definition.repeated_key", first->line));
    }
  }

  void remove_piece(int slot) {
    game_.pieces.erase(slot);
    for (SideDefinition& side : game_.sides.items) std::erase(side.promotions, slot);
    std::erase(game_.extinction_kinds, slot);
  }

  std::string checked_betza(std::string_view betza) const {
    std::string plain = plain_betza(betza, section_.is_saved);
    read_betza(plain);
    return plain;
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
    const std::string betza = checked_betza(has_betza ? trim(after_letter.substr(1)) : named_pieces[slot].betza);

    const auto holder = std::ranges::find(game_.pieces, letter, [](const auto& held) { return held.second.letter; });
    if (holder != game_.pieces.end() && holder->first != slot) remove_piece(holder->first);
    PieceDefinition& piece = game_.pieces[slot];
    // Names, traits and values were given to the old letter.
    if (piece.letter != letter) piece = {.letter = letter};
    piece.betza = betza;
  }

  /// By the letter that this text starts with.
  int slot_of(std::string_view text) const {
    for (const auto& [slot, piece] : game_.pieces) {
      if (piece.letter == lower_case(text.front())) return slot;
    }
    throw InputError(Message("definition.unknown_letter", quote(first_character(text))));
  }

  Slots read_letters(std::string_view value, bool allows_every = false) const {
    if (allows_every && value == "*") return {every_slot};
    Slots found;
    for (const std::string_view item : list_items(value)) {
      for (std::size_t at = 0; at < item.size(); ++at) {
        if (const int slot = slot_of(item.substr(at)); std::ranges::count(found, slot) == 0) found.push_back(slot);
      }
    }
    return found;
  }

  void read_pairs(std::string_view value, const std::function<void(PieceDefinition&, std::string_view)>& set) {
    for (const std::string_view item : list_items(value)) {
      if (item.size() < 3 || item[1] != ':') refuse_value(item, Message("definition.a_pair"));
      set(game_.pieces[slot_of(item)], item.substr(2));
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

  /// The key for both sides, and then with `White` and `Black`.
  void on_sides(std::string_view key, const std::function<void(SideDefinition&, std::string_view)>& read) {
    for (const bool is_own : {false, true}) {
      for (const Color color : both_colors) {
        on(fmt::format("{}{}", key, is_own ? color_name(color) : ""),
           [&](std::string_view value) { read(game_.sides[color], value); });
      }
    }
  }

  void read_pawns() {
    on("doubleStep", [&](std::string_view value) { game_.double_step = read_switch(value); });
    for (const auto& [key, member] : switch_keys) {
      on(key, [&, member = member](std::string_view value) { game_.*member = read_switch(value); });
    }
    on_sides("promotionPieceTypes", [&](SideDefinition& side, std::string_view value) {
      side.promotions = read_letters(value);
      if (std::ranges::count(side.promotions, pawn_slot) + std::ranges::count(side.promotions, king_slot) > 0) {
        throw InputError(Message("definition.promotion_to_pawn_or_king"));
      }
    });
    on("pawnTypes", [&](std::string_view value) {
      for (SideDefinition& side : game_.sides.items)
        side.promoters = side.en_passant_kinds = side.clock_kinds = read_letters(value);
    });
    for (const auto& [key, list] : list_keys) {
      on_sides(key, [&, list = list](SideDefinition& side, std::string_view value) {
        side.*list = read_letters(value, list == &SideDefinition::flag_kinds);
        if (list == &SideDefinition::castling_king && side.castling_king.size() > 1)
          refuse_value(value, Message("definition.a_letter"));
      });
    }
    for (const auto& [key, region] : region_keys) {
      on_sides(key, [&, region = region](SideDefinition& side, std::string_view value) {
        side.*region = read_region(value);
      });
    }
  }

  void read_castling() {
    on("castling", [&](std::string_view value) { game_.castling = read_switch(value); });
    on("castlingRank", [&](std::string_view value) { game_.castling_rank = read_number(value, 1, max_ranks) - 1; });
    for (const int wing : {0, 1}) {
      const std::string key = wing == 0 ? "castlingKingsideFile" : "castlingQueensideFile";
      on(key, [&](std::string_view value) { game_.castling_files[wing] = read_file(value); });
      on(key + "Black", [&](std::string_view value) { game_.black_castling_files[wing] = read_file(value); });
      on(wing == 0 ? "castlingRookKingsideFile" : "castlingRookQueensideFile",
         [&](std::string_view value) { game_.castling_rook_files[wing] = read_file(value); });
    }
  }

  void read_endings() {
    on("nMoveRule", [&](std::string_view value) { game_.move_rule = read_number(value, 0, 10'000); });
    on("nFoldRule", [&](std::string_view value) {
      game_.fold_rule = read_number(value, 0, 100);
      if (game_.fold_rule == 1) throw InputError(Message("definition.one_fold"));
    });
    on("stalemateValue", [&](std::string_view value) { game_.stalemate_value = read_value(value); });
    on("checkmateValue", [&](std::string_view value) { game_.checkmate_value = read_value(value); });

    Definition::Extinction& extinction = game_.extinction;
    const auto men = [](std::string_view value, int least) { return read_number(value, least, max_pieces_a_side); };
    on("extinctionPieceTypes", [&](std::string_view value) { game_.extinction_kinds = read_letters(value, true); });
    on("extinctionValue", [&](std::string_view value) {
      extinction.value = equal_ignoring_case(value, "none") ? std::nullopt : std::optional(read_value(value));
    });
    on("extinctionPieceCount", [&](std::string_view value) { extinction.count = men(value, 0); });
    on("extinctionOpponentPieceCount", [&](std::string_view value) { extinction.opponent_count = men(value, 0); });
    on("extinctionClaim", [&](std::string_view value) { extinction.is_claimed = read_switch(value); });
    on("flagPieceCount", [&](std::string_view value) { game_.flag.count = men(value, 1); });
    on("flagMove", [&](std::string_view value) { game_.flag.waits_for_reply = read_switch(value); });
    on("flagPieceSafe", [&](std::string_view value) { game_.flag.must_be_safe = read_switch(value); });
  }

  /// Letters, each alone or with its reach.
  void read_aura(Aura aura, std::string_view value) {
    for (auto& [slot, piece] : game_.pieces) piece.auras[aura].reset();
    for (const std::string_view item : list_items(value)) {
      const bool has_reach = item.size() > 1 && item[1] == ':';
      const std::string reach = checked_betza(has_reach ? item.substr(2) : usual_reach);
      const auto is_leap = [](const Stride& stride) {
        return stride.range == 1 && stride.mode == Stride::Mode::plain && !stride.initial;
      };
      if (std::ranges::count(leaping_auras, aura) > 0 && !std::ranges::all_of(read_betza(reach), is_leap)) {
        refuse_value(item, Message("definition.only_leaps"));
      }
      for (const int slot : read_letters(has_reach ? item.substr(0, 1) : item)) game_.pieces[slot].auras[aura] = reach;
    }
  }

  void read_powers() {
    for (const Aura aura : all_auras) on(aura_keys[aura], [&](std::string_view value) { read_aura(aura, value); });
    const auto on_trait = [&](std::string_view key, bool PieceDefinition::*trait) {
      on(key, [&](std::string_view value) {
        const Slots chosen = read_letters(value);
        for (auto& [slot, piece] : game_.pieces) piece.*trait = std::ranges::count(chosen, slot) > 0;
      });
    };
    on_trait("imitatorTypes", &PieceDefinition::imitates);
    on_trait("returnTypes", &PieceDefinition::returns);
    const auto on_counts = [&](std::string_view key, int PieceDefinition::*count) {
      on(key, [&](std::string_view value) {
        for (auto& [slot, piece] : game_.pieces) piece.*count = PieceDefinition{}.*count;
        read_pairs(value, [&](auto& piece, std::string_view number) {
          piece.*count = read_number(number, PieceDefinition{}.*count, max_pieces_a_side);
        });
      });
    };
    on_counts("sturdyTypes", &PieceDefinition::sturdiness);
    on_counts("promotionLimit", &PieceDefinition::promotion_limit);
  }

  void read_names_and_values() {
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
  if (game.pieces.empty()) throw finding_at(section, "", Message("definition.no_pieces"));
  for (const auto& [slot, piece] : game.pieces) {
    if (piece.imitates && (!piece.betza.empty() || slot == king_slot)) {
      throw finding_at(section, "imitatorTypes", Message("definition.imitator_moves", piece.letter));
    }
  }
  for (SideDefinition& side : game.sides.items) {
    std::erase_if(side.promotions, [&](int slot) { return !game.pieces.contains(slot); });
    if (std::ranges::count(side.promoters, king_slot) > 0) {
      throw finding_at(section, "promotionPawnTypes", Message("definition.king_promotes"));
    }
  }
}

}  // namespace

void check_regions(const Definition& game, const Section& section, std::vector<Finding>& warnings) {
  const auto has_any = [&](const Slots& listed) {
    return std::ranges::any_of(listed, [&](int slot) { return game.pieces.contains(slot); });
  };
  const auto warn_if_unset = [&](const std::string& key, const Region& region) {
    if (region.written_for == game.ranks || region.parts.empty()) return;
    warnings.push_back(finding_at(section, key, Message("definition.region_unset", region.written_for, game.ranks)));
  };
  for (const Color color : both_colors) {
    const SideDefinition& side = game.sides[color];
    const std::string key = fmt::format("promotionRegion{}", color_name(color));
    int squares = 0;
    for (int number = 0; number < game.files * game.ranks; ++number) {
      squares += side.promotion_region.holds(square_at(number % game.files, number / game.files));
    }
    if (has_any(side.promoters) && squares == 0 && !side.promotion_region.parts.empty()) {
      throw finding_at(section, key, Message("definition.region_off_board", game.files, game.ranks));
    }
    if (squares > max_gates &&
        std::ranges::any_of(game.pieces, [](const auto& entry) { return entry.second.returns; })) {
      throw finding_at(section, key, Message("definition.too_many_gates", max_gates));
    }
    // The regions near White's edge mean the same on any board.
    if (color == Color::white && has_any(side.promoters)) warn_if_unset(key, side.promotion_region);
    if (color == Color::white || !game.pieces.contains(pawn_slot)) continue;
    if (game.double_step) warn_if_unset("doubleStepRegionBlack", side.double_step_region);
    warn_if_unset("tripleStepRegionBlack", side.triple_step_region);
  }
}

Finding finding_at(const Section& section, std::string_view key, Message cause) {
  const auto setting =
      std::ranges::find_if(section.settings, [&](const Setting& given) { return equal_ignoring_case(given.key, key); });
  return {setting == section.settings.end() ? section.line : setting->line, std::string(key), std::move(cause)};
}

Definition apply_keys(Definition parent, const Section& section) {
  Definition game = std::move(parent);
  game.name = section.name;
  game.title.clear();
  KeyReader(game, section).read();
  check_pieces(game, section);
  return game;
}

}  // namespace gambeta::royal
