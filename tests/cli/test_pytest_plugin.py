import os

import psycopg
import pytest
from django.db import connection


@pytest.mark.django_db
def test_django_tests_run_on_the_throwaway_cluster():
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('listen_addresses'), current_setting('fsync')")
        assert cursor.fetchone() == ("127.0.0.1", "off")


def test_the_cluster_wants_its_password(database_url):
    assert os.environ["DATABASE_URL"] == database_url
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(database_url, password="wrong")
