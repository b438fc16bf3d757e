#include <fmt/format.h>

#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/http/http_server.hpp"
#include "engine/system/browser.hpp"
#include "variants/board/text.hpp"

namespace gambeta::web {
namespace {

/// A browser keeps games by address, so this must stay as it is.
constexpr std::string_view default_port = "8951";

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const bool plain = is_digit(c) || is_lower(lower_case(c)) || c == '-' || c == '/';
    safe += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return safe;
}

/// Makes the page start the game that the flags describe. Without one, it carries on with the last game.
std::string query_for(const cli::Flags& flags, const Options& options) {
  const auto game = cli::read_game(flags, options);
  std::string details;
  if (flags.has("fen")) details += "&fen=" + escaped(game->fen());
  for (const OptionSpec& rule : game->variant().rule_options) {
    const std::string& value = game->rules().at(rule.name);
    if (value != rule.default_value) details += fmt::format("&{}={}", rule.name, escaped(value));
  }
  const bool names_game = flags.has("variant") || game->variant().name != flags.text("variant");
  return names_game || !details.empty() ? fmt::format("?variant={}{}", game->variant().name, details) : "";
}

void declare(cli::Flags& flags) {
  flags.add_value("port", "N", "Listen on this port; 0 is any free one", std::string(default_port));
  flags.add_switch("no-open", "Only print the address");
  cli::add_option_flags(flags, "bulldog");
  cli::add_fen_flag(flags);
}

int run(const cli::Flags& flags) {
  const auto port = static_cast<int>(flags.number("port", 0, 65535).value());
  const Options options = cli::read_options(flags);
  const std::string query = query_for(flags, options);
  const search::Control& interruption = cli::interruption();

  Service service(options);
  HttpServer server(service, port);
  const std::string url = server.url() + query;
  cli::print_now(url + '\n');
  const bool opened = !flags.has("no-open") && system::open_browser(url);
  cli::print_progress(fmt::format("{} Ctrl-C stops the server; your games stay in the browser.\n",
                                  opened ? "Opening the board in your browser." : "Open that address in a browser."));
  server.run(interruption.stop);
  return cli::exit_success;
}

const cli::Registration registration({"serve", "Play and analyse on a board in the browser", declare, run});

}  // namespace
}  // namespace gambeta::web
