#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/frontends/cli/output.hpp"

namespace gambeta::cli {

/// The command line itself is wrong.
class UsageError : public std::runtime_error {
 public:
  explicit UsageError(const Message& message) : std::runtime_error(message.text(speech())) {}
};

/// A command's flags: declared, parsed by cxxopts, then read by their long names.
class Flags {
 public:
  struct Flag {
    std::string letter;  ///< May be empty.
    std::string name;
    std::string placeholder;  ///< Such as "FILE". Empty for a switch.
    std::string help;
    std::string default_value;
  };

  /// `names` is "divide", or "o,option" for a flag with a letter too.
  void add_switch(std::string_view names, std::string help);
  void add_value(std::string_view names, std::string placeholder, std::string help, std::string default_value = {});
  /// Allows words that belong to no flag. `usage` shows them in the help: "FILE" allows one, "FILE..." any number.
  void add_operands(std::string usage) { operand_usage_ = std::move(usage); }

  /// Throws UsageError.
  void parse(const std::vector<std::string>& arguments);

  /// Whether the user gave it.
  bool has(std::string_view name) const { return !texts(name).empty(); }
  /// The last value given, else the default.
  std::string text(std::string_view name) const;
  /// Every value given, in order.
  std::vector<std::string> texts(std::string_view name) const;
  /// `text` as a whole number, or nothing if there is neither a value nor a default. Throws UsageError.
  std::optional<std::int64_t> number(std::string_view name, std::int64_t min, std::int64_t max) const;
  const std::vector<std::string>& operands() const { return operands_; }

  const std::vector<Flag>& declared() const { return declared_; }
  const std::string& operand_usage() const { return operand_usage_; }
  std::string help(const std::string& program, std::string_view summary) const;

 private:
  std::vector<Flag> declared_;
  std::string operand_usage_;
  std::vector<std::pair<std::string, std::string>> given_;
  std::vector<std::string> operands_;
};

}  // namespace gambeta::cli
