#pragma once

#include <optional>

#include "engine/core/options.hpp"
#include "engine/frontends/http/exchange.hpp"
#include "engine/frontends/http/polled_searches.hpp"
#include "engine/frontends/http/search_pool.hpp"

namespace gambeta::web {

/// Carries the API's routes over HTTP, and serves the page. It keeps no game: each request brings its own. Any number
/// of threads may use it.
class Service {
 public:
  /// Of `options`, those of the engine apply to every search. Throws InputError if Hash cannot be allocated.
  explicit Service(const Options& options = {});
  ~Service() { close(); }
  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;

  /// Why a request is turned away before its body is read, if it is.
  static std::optional<Response> screen(const Request& request);

  /// A bad request gets a response that names the cause. The service must outlive the response's stream.
  Response handle(const Request& request);

  /// Ends the searches that are running, and any later one at once.
  void close() { searches_.close(); }

 private:
  Response start_search(api::Search search, bool will_poll);
  Response follow_search(const Request& request);

  /// The games of VariantPath, which the page reads as its own variants.ini.
  std::string definitions_;
  SearchPool searches_;
  PolledSearches polled_;
};

}  // namespace gambeta::web
