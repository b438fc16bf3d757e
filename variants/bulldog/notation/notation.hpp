#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"
#include "variants/bulldog/position.hpp"

namespace gambeta::bulldog {

/// The Notated concept for this family.
template <const Description& D>
struct Notation {
  static Position<D> read_fen(std::string_view fen, const OptionValues& rules, std::vector<Message>& warnings);
  static std::string write_fen(const Position<D>& position);
  static std::string flipped_fen(const Position<D>& position);
  static std::string write_san(const Position<D>& position, Move move);
  static Move read_move(const Position<D>& position, std::string_view text);
  static BoardView view(const Position<D>& position);
  static std::vector<Step> steps(const Position<D>& position, Move move);
  static TurnProgress progress(const Position<D>& position, const std::vector<Step>& steps);
};

}  // namespace gambeta::bulldog
