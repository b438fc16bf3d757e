#include "engine/core/variant_path.hpp"

#include "engine/core/files.hpp"
#include "engine/records/text_lines.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {

VariantFile load_variant_file(const std::string& path) {
  // UTF-16 takes two bytes for each one of the text.
  const std::string bytes = read_file(path, 2 * max_variant_file_bytes + 2);
  const auto in_file = [&](const Message& message) { return Message("list.colon", path, message); };
  try {
    VariantFile file = read_variant_file(records::decode_text(bytes));
    if (file.variants.empty() && file.problems.empty()) throw InputError(Message("definition.no_game"));
    for (VariantFile::Problem& problem : file.problems) problem.message = in_file(problem.message);
    return file;
  } catch (const InputError& error) {
    throw InputError(in_file(error.message()));
  }
}

const Variant& find_variant_with(const VariantFile& file, std::string_view name) {
  try {
    return find_variant(name, file.variants);
  } catch (const InputError&) {
    for (const VariantFile::Problem& problem : file.problems) {
      if (problem.is_fatal && equal_ignoring_case(problem.game, trim(name))) throw InputError(problem.message);
    }
    throw;
  }
}

}  // namespace gambeta
