from typing import Any

from django.contrib.admin import AdminSite
from django.contrib.auth.views import PasswordChangeView
from django.http import HttpRequest
from django.urls import reverse_lazy

from accounts.backoffice import forms


class _PasswordChange(PasswordChangeView):
    form_class = forms.PasswordChange
    success_url = reverse_lazy("admin:password_change_done")

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


class Site(AdminSite):
    site_header = site_title = "daifugo"
    login_form = forms.SignIn

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        request.current_app = self.name
        return _PasswordChange.as_view(extra_context=self.each_context(request))(request)
