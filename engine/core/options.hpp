#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/book/book.hpp"
#include "engine/core/variant_path.hpp"
#include "search/request.hpp"
#include "variants/board/option.hpp"
#include "variants/board/variant.hpp"

namespace gambeta {

/// Such as "1.0.0".
std::string_view version();

/// The names of the engine's own options. The rule options are named by the variants.
namespace option {
inline constexpr std::string_view variant = "UCI_Variant";
inline constexpr std::string_view variant_path = "VariantPath";
inline constexpr std::string_view hash = "Hash";
inline constexpr std::string_view clear_hash = "Clear Hash";
inline constexpr std::string_view threads = "Threads";
inline constexpr std::string_view multi_pv = "MultiPV";
inline constexpr std::string_view ponder = "Ponder";
inline constexpr std::string_view move_overhead = "Move Overhead";
inline constexpr std::string_view skill = "Skill Level";
inline constexpr std::string_view contempt = "Contempt";
inline constexpr std::string_view seed = "Seed";
inline constexpr std::string_view switched_off = "Switched Off";
inline constexpr std::string_view search_constants = "Search Constants";
inline constexpr std::string_view eval_file = "EvalFile";
inline constexpr std::string_view weights_file = "WeightsFile";
inline constexpr std::string_view table_path = "TablePath";
inline constexpr std::string_view own_book = "OwnBook";
inline constexpr std::string_view book_file = "BookFile";
inline constexpr std::string_view show_wdl = "UCI_ShowWDL";
inline constexpr std::string_view analyse_mode = "UCI_AnalyseMode";
}  // namespace option

/// The engine's options, then every variant's rule options.
const std::vector<OptionSpec>& all_options();

/// Letter case, spaces, hyphens and underscores do not count. Throws InputError.
const OptionSpec& find_option(std::string_view name);

bool is_rule_option(std::string_view exact_name);

/// Gives the tables in a folder, or in the user's own if the path is empty. A build without files sets none.
using TableStoreMaker = std::shared_ptr<const tables::TableStore> (*)(const std::string& path);
void set_table_store_maker(TableStoreMaker maker);

/// Null for an empty path. Throws InputError with the path.
std::shared_ptr<const network::Network> read_network(const std::string& path);
std::shared_ptr<const book::Book> read_book(const std::string& path);

/// A valid value for every option.
class Options {
 public:
  /// The defaults, with chess as the variant.
  Options();

  /// Gives the option that was meant. Throws InputError, and then changes nothing.
  const OptionSpec& set(std::string_view name, std::string_view value);
  /// The same for "Name=Value".
  const OptionSpec& assign(std::string_view assignment);

  /// Sets the rule options that end a match to 0, as an agreed playing time takes their place.
  void lift_length_limits();

  /// Fit for `new_game`, which picks out the rule options.
  const OptionValues& values() const { return values_; }
  const std::string& text(std::string_view exact_name) const;
  std::int64_t number(std::string_view exact_name) const;
  bool is_on(std::string_view exact_name) const { return text(exact_name) == "true"; }

  /// A new VariantPath brings the chosen game's new definition. If the file lacks one, the game stays as it is.
  const Variant& variant() const { return *variant_; }
  /// What VariantPath held when it was set.
  const VariantFile& variant_file() const { return variant_file_; }
  search::Settings search_settings() const;
  /// With OwnBook, a move to play in place of a search. A book that cannot be used is told of in `warnings`.
  std::optional<search::Report> book_move(const AnyGame& game, const search::Limits& limits, std::uint64_t seed,
                                          std::vector<Message>& warnings) const;

 private:
  void set_variant_path(const std::string& path);

  OptionValues values_;
  std::shared_ptr<const Variant> variant_;
  VariantFile variant_file_;
  /// What EvalFile and WeightsFile held when they were set.
  EvaluationChoice files_;
  std::shared_ptr<const book::Book> book_;
};

}  // namespace gambeta
