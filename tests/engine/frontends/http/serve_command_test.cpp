#include <sys/stat.h>

#include <catch2/catch.hpp>
#include <csignal>

#include "tests/support/child.hpp"
#include "tests/support/files.hpp"

using Catch::Contains;
using namespace gambeta::test;

TEST_CASE("serve prints its address, keeps its port to itself and stops on Ctrl-C") {
  Child server(gambeta_command({"serve", "--port", "0", "--no-open"}));
  const std::string url = server.read_through("http://127.0.0.1:");
  const std::string port = std::to_string(std::stoi(url.substr(url.rfind(':') + 1)));
  CHECK(url == "http://127.0.0.1:" + port + "/\n");

  const Outcome second = run_gambeta({"serve", "--port", port, "--no-open"});
  CHECK(second.status == 1);
  CHECK_THAT(second.err, Contains("port " + port + " is in use") && Contains("--port"));

  server.signal(SIGINT);
  CHECK(server.wait().status == 0);
}

TEST_CASE("serve hands the address of the chosen game to the desktop") {
  const ScratchFolder folder;
  const std::string opener = folder.write("xdg-open", "#!/bin/sh\necho \"$1\" > \"$(dirname \"$0\")/opened\"\n");
  REQUIRE(chmod(opener.c_str(), 0700) == 0);
  REQUIRE(mkfifo(folder.path("opened").c_str(), 0600) == 0);
  Child server({"env", "BROWSER=any", "PATH=" + folder.path() + ":/usr/bin:/bin", GAMBETA_EXECUTABLE, "serve", "--port",
                "0", "--variant", "football", "-o", "Goals=2", "--fen", "r8/9/9/9/4*4/9/9/9/R8 w"});
  const std::string url = server.read_through("http://");
  CHECK_THAT(url, Contains("/?variant=football&fen=r8/9/9/9/4%2A4/9/9/9/R8%20w%20-%20-%200%201&Goals=2\n"));
  CHECK(run_program({"cat", folder.path("opened")}).out == url);
}

TEST_CASE("serve refuses bad flags before it listens") {
  CHECK(run_gambeta({"serve", "--port", "65536"}).status == 2);
  const Outcome outcome = run_gambeta({"serve", "--port", "0", "--no-open", "--fen", "8/8 w"});
  CHECK(outcome.status == 1);
  CHECK(outcome.out.empty());
}
