#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/core/session.hpp"

namespace gambeta::cecp {

/// The options and the first position as the user gave them, from which games are cut to fit XBoard.
class Settings {
 public:
  explicit Settings(Session& session);

  /// The answer to `protover`.
  std::string features() const;
  /// Whether XBoard is to pass an illegal mouse move on, so that it can be refused with its reason.
  bool explains_moves() const { return explaining_; }
  /// Gives the option's exact name if a rule has changed or VariantPath was set, and otherwise nothing. Throws
  /// InputError.
  std::string_view set(std::string_view name, std::string_view value);

  /// By XBoard's name for it. Throws InputError.
  const Variant& variant_named(std::string_view name) const;
  /// A game under the present rules. Without a FEN it starts from the command line's position, if that is of this
  /// variant. Throws InputError.
  std::unique_ptr<AnyGame> start(const Variant& variant, std::string_view fen = {}) const;
  /// A dialog that says how the game's rules were cut. It is empty if they were not, or if that has been said.
  std::string tell_cuts(const AnyGame& game);

 private:
  Session& session_;

  std::unique_ptr<AnyGame> opening_;
  bool explaining_ = false;
  std::string told_;
};

}  // namespace gambeta::cecp
