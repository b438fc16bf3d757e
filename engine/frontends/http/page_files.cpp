#include "engine/frontends/http/page_files.hpp"

#include <algorithm>

#include "engine/art/art.hpp"
#include "engine/book/book.hpp"

namespace gambeta::web {
namespace {

constexpr art::File files[] = {
#include "embedded/page.inc"
};

std::string_view content_type(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

std::optional<Response> find_among(std::span<const art::File> folder, std::string_view name) {
  const auto file = std::ranges::find(folder, name, &art::File::name);
  if (file == folder.end()) return std::nullopt;
  return Response{.content_type = std::string(content_type(name)), .body = std::string(file->bytes)};
}

}  // namespace

std::optional<Response> page_file(std::string_view path) {
  constexpr std::string_view pieces = "/pieces/";
  if (path.starts_with(pieces)) return find_among(art::files(), path.substr(pieces.size()));
  if (constexpr std::string_view books = "/books/"; path.starts_with(books)) {
    const std::string_view text = book::built_in_file(path.substr(books.size()));
    if (!text.empty()) return Response{.content_type = "text/plain; charset=utf-8", .body = std::string(text)};
  }
  if (!path.starts_with('/')) return std::nullopt;
  return find_among(files, path == "/" ? "index.html" : path.substr(1));
}

}  // namespace gambeta::web
